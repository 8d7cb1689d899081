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
			if step.to and (game.hero.position.x - step.to) * Input.get_axis("ui_left", "ui_right") >= 0:
				break
		results[step.name] = {"x": game.hero.position.x, "y": game.hero.position.y,
			"coins": game.coins, "hearts": game.hearts, "won": game.won,
			"animation": game.hero.get_node("sprite").animation,
			"enemies": get_nodes_in_group("enemy").map(func(enemy): return enemy.position.x),
			"playing": game.level.find_children("*", "AnimatedSprite2D").filter(func(sprite): return sprite.is_playing()).size()}
		if step.photo:
			await process_frame
			RenderingServer.force_draw()
			root.get_texture().get_image().save_png("res://_screenshot.png")
		for key in step.keys:
			Input.action_release("ui_" + key)
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()
