# The arrows run and climb, and space jumps and swims. Land on enemies, and reach the flag.
extends "stage.gd"

# In pixels and seconds.
const RUN := 120.0
const CLIMB := 60.0
const SINK := 30.0
const JUMP := 290.0
const SPRING := 430.0
const GRAVITY := 700.0


func _ready() -> void:
	add_child(preload("out/backdrop.parallax.tscn").instantiate())
	super()
	hero.floor_max_angle = deg_to_rad(50)
	hero.floor_snap_length = 4


func _physics_process(delta: float) -> void:
	var way := Input.get_axis("ui_left", "ui_right")
	var climbs := Input.is_action_pressed("ui_up") and not touching("ladder").is_empty()
	var swims := not touching("water").is_empty()
	var fall := -CLIMB if climbs else hero.velocity.y + GRAVITY * delta
	if swims:
		fall = minf(fall, SINK)
	if Input.is_action_pressed("ui_accept") and (hero.is_on_floor() or swims):
		fall = -JUMP
	if hero.velocity.y > 0:
		for enemy in touching("enemy"):
			burst(enemy, "hit/play")
			fall = -JUMP / 2
		for spring in touching("spring"):
			spring.get_node("sprite").play("spring/bounce")
			fall = -SPRING
	hero.velocity = Vector2(way * RUN, fall)
	hero.move_and_slide()
	var move := "run" if way else "idle"
	if not hero.is_on_floor():
		move = "climb" if climbs else "swim" if swims else "jump" if fall < 0 else "fall"
	play(hero, move, "east" if way > 0 else "west" if way < 0 else "")
	won = won or not touching("goal").is_empty()
	super(delta)
	title.visible = title.visible or won
