# What any small game needs: the level, a camera, a HUD, pickups, and enemies that patrol and hurt.
# game.gd extends this with the hero's moves.
extends Node2D

const HEARTS := 3
const PATROL := 24.0  # pixels to each side, and pixels a second
const MERCY := 1.0  # seconds after a hit in which nothing hurts

var level: Node2D = preload("out/level.tscn").instantiate()
var size: Vector2 = preload("out/level.png").get_size()
var hero: CharacterBody2D = level.get_node("objects/hero")
var home := hero.position
var hud := CanvasLayer.new()
var title := Sprite2D.new()
var row := HBoxContainer.new()
var score := label("x 0")
var hearts := HEARTS
var coins := 0
var mercy := 0.0
var won := false


func _ready() -> void:
	add_child(level)
	for enemy in get_tree().get_nodes_in_group("enemy"):
		enemy.set_meta("post", enemy.position.x)
		enemy.velocity.x = -PATROL
	var camera := Camera2D.new()
	camera.limit_left = 0
	camera.limit_top = 0
	camera.limit_right = int(size.x)
	camera.limit_bottom = int(size.y)
	hero.add_child(camera)
	for i in HEARTS + 1:
		row.add_child(TextureRect.new())
		row.get_child(i).stretch_mode = TextureRect.STRETCH_KEEP_CENTERED
	row.get_child(HEARTS).texture = preload("out/coin.frames.tres").get_frame_texture("spin", 0)
	row.add_child(score)
	row.position = Vector2(6, 6)
	title.texture = preload("out/title.png")
	title.position = Vector2(192, 56)
	hud.add_child(row)
	hud.add_child(title)
	add_child(hud)


func _physics_process(delta: float) -> void:
	hero.position.x = clampf(hero.position.x, 0, size.x)
	for enemy in get_tree().get_nodes_in_group("enemy"):
		var away: float = enemy.position.x - enemy.get_meta("post")
		if enemy.move_and_collide(enemy.velocity * delta) or away * signf(enemy.velocity.x) > PATROL:
			enemy.velocity.x *= -1
		play(enemy, "", "east" if enemy.velocity.x > 0 else "west")
	for pickup in touching("pickup"):
		burst(pickup, "sparkle/play")
		coins += 1
	mercy -= delta
	if mercy <= 0 and (touching("enemy") or touching("hazard") or touching("lava")):
		mercy = MERCY
		hearts -= 1
	if hearts == 0 or hero.position.y > size.y + 32:
		hero.position = home
		hearts = HEARTS
	hero.visible = mercy <= 0 or fmod(mercy, 0.2) < 0.1
	title.visible = title.visible and not Input.is_anything_pressed()
	score.text = "x %d" % coins
	for i in HEARTS:
		var icon := "full" if i < hearts else "empty"
		row.get_child(i).texture = preload("out/heart.frames.tres").get_frame_texture(icon, 0)


# The objects and areas of a group that the hero overlaps. art/level.json gives them their groups.
func touching(group: String) -> Array:
	var touch: Area2D = hero.get_node("touch")
	var found := [] + touch.get_overlapping_areas() + touch.get_overlapping_bodies()
	return found.filter(func(node): return node.is_in_group(group))


# Animations are named as "hero/walk_east". An empty move or direction stays as it is.
func play(actor: Node, move: String, direction := "") -> void:
	var sprite: AnimatedSprite2D = actor.get_node("sprite")
	var now := sprite.animation.replace("/", "_").split("_")
	var next := "%s/%s_%s" % [now[0], move if move else now[1], direction if direction else now[2]]
	if next != sprite.animation:
		sprite.play(next)


# Replaces an object with an effect.
func burst(object: Node2D, effect: String) -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = preload("out/effects.frames.tres")
	sprite.position = object.get_node("shape").global_position
	sprite.animation_finished.connect(sprite.queue_free)
	add_child(sprite)
	sprite.play(effect)
	object.free()


func label(text: String) -> Label:
	var font: FontFile = preload("out/font.fnt")
	var made := Label.new()
	made.add_theme_font_override("font", font)
	made.add_theme_font_size_override("font_size", font.fixed_size)
	made.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	made.text = text
	return made
