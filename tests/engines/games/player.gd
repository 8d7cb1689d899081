# Plays game.tscn by the steps of steps.json, and writes where each left the hero to results.json.
extends SceneTree


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	var game: Node2D = load("res://game.tscn").instantiate()
	root.add_child(game)
	var results := {}
	for step in JSON.parse_string(FileAccess.get_file_as_string("res://steps.json")):
		for key in step.keys:
			Input.action_press("ui_" + key)
		for tick in int(step.ticks):
			await physics_frame
		results[step.name] = {"x": game.hero.position.x, "y": game.hero.position.y,
			"coins": game.coins, "animation": game.sprite.animation, "won": game.won}
		if step.photo:
			await process_frame
			RenderingServer.force_draw()
			root.get_texture().get_image().save_png("res://_screenshot.png")
		for key in step.keys:
			Input.action_release("ui_" + key)
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()
