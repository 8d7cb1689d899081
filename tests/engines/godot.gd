# Does each job of jobs.json, saves what it drew, and writes what it found to results.json.
extends SceneTree

const FRAME_MS = 50.0 # the tests start Godot with --fixed-fps 20
const PLAY_STEPS = 40

var view: SubViewport


func _initialize() -> void:
	RenderingServer.set_default_clear_color(Color(0.2, 0.4, 0.6))
	await process_frame
	var results := {}
	for job in JSON.parse_string(FileAccess.get_file_as_string("res://jobs.json")):
		view = SubViewport.new()
		view.size = Vector2i(job.width, job.height)
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		view.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
		root.add_child(view)
		results[job.output] = await call(job.kind, job)
		await process_frame
		for i in job.get("pictures", 1):
			await RenderingServer.frame_post_draw
			var suffix := "" if i == 0 else ".%d.png" % i
			view.get_texture().get_image().save_png("res://" + job.output + suffix)
		view.free()
	FileAccess.open("res://results.json", FileAccess.WRITE).store_string(JSON.stringify(results))
	quit()


# Each sprite is played by Godot itself, in steps that are scaled to end at the shot's time.
func sprites(job: Dictionary) -> void:
	var frames: SpriteFrames = load("res://%s.frames.tres" % job.name)
	for shot in job.shots:
		var sprite := AnimatedSprite2D.new()
		view.add_child(sprite)
		sprite.sprite_frames = frames
		sprite.centered = false
		sprite.position = Vector2(shot.x, shot.y)
		sprite.play(shot.get("animation", shot.get("still")), shot.get("ms", 1) / FRAME_MS / PLAY_STEPS)
		for step in PLAY_STEPS:
			sprite.notification(Node.NOTIFICATION_INTERNAL_PROCESS)
		sprite.pause()
		sprite.offset = -frames.get_frame_texture(sprite.animation, sprite.frame).get_meta("pivot")


func example(job: Dictionary) -> void:
	var script := GDScript.new()
	script.source_code = "extends Node2D\nfunc _ready():\n" + job.code.indent("\t")
	script.reload()
	var node: Node2D = script.new()
	node.position = Vector2(job.x, job.y)
	view.add_child(node)
	node.propagate_call("pause")


# Saves each texture as the import left it.
func imported(job: Dictionary) -> void:
	for file in job.files:
		load("res://" + file).get_image().save_png("res://%s.imported.png" % file)


# Those of each animation's first frame.
func extras(job: Dictionary) -> Dictionary:
	var frames: SpriteFrames = load("res://%s.frames.tres" % job.name)
	var found := {}
	for animation in frames.get_animation_names():
		found[animation] = frames.get_frame_texture(animation, 0).get_meta("extras")
	return found


func material_of(code: String) -> ShaderMaterial:
	var shader := Shader.new()
	shader.code = code
	var material := ShaderMaterial.new()
	material.shader = shader
	return material


func swap(job: Dictionary) -> void:
	var sprite := Sprite2D.new()
	sprite.centered = false
	sprite.texture = load("res://%s.index.png" % job.sheet)
	sprite.material = material_of(job.code)
	sprite.material.set_shader_parameter("table", load("res://%s.swap.png" % job.sheet))
	sprite.material.set_shader_parameter("row", job.row)
	view.add_child(sprite)


# Lays every tile with an empty cell to each side, once for each slice.
func slices(job: Dictionary) -> void:
	for slice in range(6, -1, -1):
		var layer := TileMapLayer.new()
		layer.tile_set = load("res://" + job.tile_set)
		layer.position = Vector2(job.offsets[2 * slice], job.offsets[2 * slice + 1])
		layer.material = material_of(job.code)
		layer.material.set_shader_parameter("slice", slice)
		var source := layer.tile_set.get_source(0)
		for i in source.get_tiles_count():
			layer.set_cell(2 * source.get_tile_id(i) + Vector2i.ONE, 0, source.get_tile_id(i))
		view.add_child(layer)


# Paints each stroke with a terrain, or lays its cells with one tile, and lets any bodies fall.
func tiles(job: Dictionary) -> Dictionary:
	var layer := TileMapLayer.new()
	layer.tile_set = load("res://" + job.tile_set)
	layer.position = Vector2(job.x, job.y)
	view.add_child(layer)
	for stroke in job.strokes:
		var cells: Array = stroke.cells.map(func(cell): return Vector2i(cell[0], cell[1]))
		if stroke.has("tile"):
			for cell in cells:
				layer.set_cell(cell, 0, Vector2i(stroke.tile[0], stroke.tile[1]))
		else:
			layer.set_cells_terrain_connect(cells, stroke.terrain_set, stroke.terrain)
	var found := {"cells": [], "stops": []}
	for cell in layer.get_used_cells():
		var tile := layer.get_cell_atlas_coords(cell)
		found.cells.append([cell.x, cell.y, tile.x, tile.y, layer.get_cell_tile_data(cell).probability])
	for body in job.get("bodies", []):
		found.stops.append(await throw_body(layer, Vector2(body.x, body.y), body.speed))
	return found


# Opens a level's scene, paints any strokes on it, and walks bodies through it.
func level(job: Dictionary) -> Dictionary:
	var scene: Node2D = load("res://%s.tscn" % job.name).instantiate()
	view.add_child(scene)
	var found := {"walks": [], "painted": [], "playing": 0, "animated": 0}
	for sprite in scene.find_children("*", "AnimatedSprite2D"):
		found.playing += int(sprite.is_playing())
		sprite.stop()
	if scene.has_node("parts"):
		var parts: TileMapLayer = scene.get_node("parts")
		found.kinds = parts.get_used_cells().map(func(cell): return parts.get_cell_tile_data(cell).get_custom_data("kind"))
	var tiles: TileSet = scene.get_child(0).tile_set
	for i in tiles.get_source_count():
		var source: TileSetAtlasSource = tiles.get_source(i)
		for k in source.get_tiles_count():
			var tile := source.get_tile_id(k)
			found.animated += int(source.get_tile_animation_frames_count(tile) > 1)
			source.set_tile_animation_speed(tile, 1e-6)
	for stroke in job.get("strokes", []):
		var layer: TileMapLayer = scene.get_node(stroke.layer)
		var cells: Array = stroke.cells.map(func(cell): return Vector2i(cell[0], cell[1]))
		for number in tiles.get_terrain_sets_count():
			if tiles.get_terrain_name(number, 0) == stroke.terrain:
				layer.set_cells_terrain_connect(cells, number, 0)
		found.painted.append(cells.map(func(cell): return layer.get_cell_tile_data(cell).get_custom_data("name")))
	for walk in job.get("walks", []):
		found.walks.append(await walk_body(scene, walk))
	return found


func new_body(parent: Node, start: Vector2) -> CharacterBody2D:
	var body := CharacterBody2D.new()
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = Vector2(2, 2)
	shape.position.y = -1
	body.add_child(shape)
	body.position = start
	parent.add_child(body)
	return body


# The places of a body in two seconds of walking, under gravity if it `falls`.
func walk_body(scene: Node2D, walk: Dictionary) -> Array:
	var body := new_body(scene, Vector2(walk.x, walk.y))
	if not walk.falls:
		body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	var places := []
	for step in 2 * Engine.physics_ticks_per_second:
		await physics_frame
		var sinks: bool = walk.falls and not body.is_on_floor()
		body.velocity = Vector2(walk.dx, 200 if sinks else walk.dy)
		body.move_and_slide()
		places.append([body.position.x, body.position.y])
	body.free()
	return places


# Where the feet of a body 2 pixels high are after a second of moving down, or up, at `speed`.
func throw_body(layer: TileMapLayer, start: Vector2, speed: float) -> float:
	var body := new_body(layer, start)
	for step in Engine.physics_ticks_per_second:
		await physics_frame
		body.velocity = Vector2(0, speed)
		body.move_and_slide()
	body.queue_free()
	return body.position.y
