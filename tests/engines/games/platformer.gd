# The arrows run and climb, and space jumps. Reach the flag.
extends "game.gd"

const RUN := 120.0
const CLIMB := 60.0
const JUMP := 290.0
const GRAVITY := 700.0

var won := false
var home: Vector2


func _ready() -> void:
	add_child(load("res://out/backdrop.parallax.tscn").instantiate())
	start(Vector2(8, 24))
	hero.floor_max_angle = deg_to_rad(50)
	hero.floor_snap_length = 4
	home = hero.position


func on_ladder() -> bool:
	var parts: TileMapLayer = level.get_node("parts")
	return [hero.position, hero.position + Vector2(0, -8)].any(func(point):
		var tile := parts.get_cell_tile_data(parts.local_to_map(point))
		return tile != null and tile.get_custom_data("kind") == "ladder")


func _physics_process(delta: float) -> void:
	var way := Input.get_axis("ui_left", "ui_right")
	var climbs := Input.is_action_pressed("ui_up") and on_ladder()
	hero.velocity = Vector2(way * RUN, -CLIMB if climbs else hero.velocity.y + GRAVITY * delta)
	if Input.is_action_pressed("ui_accept") and hero.is_on_floor():
		hero.velocity.y = -JUMP
	hero.move_and_slide()
	if way:
		facing = "east" if way > 0 else "west"
	play("climb" if climbs else "fall" if not hero.is_on_floor() else "run" if way else "idle")
	collect()
	won = won or not within_reach("flag").is_empty()
	if hero.position.y > get_viewport_rect().size.y or within_reach("spikes*", 12):
		hero.position = home
