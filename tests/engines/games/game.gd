# What the two Godot games share: a level, a hero who collects its coins, and a HUD.
extends Node2D

const REACH := 20.0

var level: Node2D = load("res://out/level.tscn").instantiate()
var objects: Node2D = level.get_node("objects")
var sprite: AnimatedSprite2D = objects.get_node("hero")
var hero := CharacterBody2D.new()
var score := label("x 0")
var hud := CanvasLayer.new()
var coins := 0
var facing := "east"


# The level's own sprite of the hero rides on a body of this size.
func start(body: Vector2) -> void:
	add_child(level)
	var shape := CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	shape.shape.size = body
	shape.position.y = -body.y / 2
	hero.add_child(shape)
	hero.position = sprite.position
	objects.add_child(hero)
	sprite.reparent(hero)
	var camera := Camera2D.new()
	var size: Vector2 = load("res://out/level.png").get_size()
	camera.limit_left = 0
	camera.limit_top = 0
	camera.limit_right = int(size.x)
	camera.limit_bottom = int(size.y)
	hero.add_child(camera)
	var row := HBoxContainer.new()
	row.position = Vector2(6, 6)
	for icon in [["heart", "full"], ["heart", "full"], ["heart", "half"], ["coin", "spin"]]:
		var picture := TextureRect.new()
		picture.texture = load("res://out/%s.frames.tres" % icon[0]).get_frame_texture(icon[1], 0)
		picture.stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
		row.add_child(picture)
	row.add_child(score)
	hud.add_child(row)
	add_child(hud)


func label(text: String) -> Label:
	var font: FontFile = load("res://out/font.fnt")
	var made := Label.new()
	made.add_theme_font_override("font", font)
	made.add_theme_font_size_override("font_size", font.fixed_size)
	made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	made.text = text
	return made


func play(move: String) -> void:
	sprite.play("hero/%s_%s" % [move, facing])


func within_reach(pattern: String, reach := REACH) -> Array:
	var middle := hero.position + Vector2(0, -10)
	return objects.find_children(pattern, "", false, false).filter(
		func(node): return node.position.distance_to(middle) < reach)


func collect() -> void:
	for coin in within_reach("coin*"):
		var sparkle := AnimatedSprite2D.new()
		sparkle.sprite_frames = load("res://out/effects.frames.tres")
		sparkle.position = coin.position
		sparkle.animation_finished.connect(sparkle.queue_free)
		add_child(sparkle)
		sparkle.play("sparkle/play")
		coin.free()
		coins += 1
		score.text = "x %d" % coins
