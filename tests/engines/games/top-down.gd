# The arrows walk. Gather the coins and meet the villager.
extends "game.gd"

const WALK := 70.0

var speech := PanelContainer.new()
var won := false


func _ready() -> void:
	start(Vector2(8, 6))
	hero.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	speech.add_theme_stylebox_override("panel", load("res://out/dialogue.frame.style.tres"))
	speech.add_child(label("My coins! Thank you, traveller."))
	speech.position = Vector2(88, 196)
	speech.custom_minimum_size = Vector2(208, 34)
	hud.add_child(speech)


func _physics_process(_delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	hero.velocity = way * WALK
	hero.move_and_slide()
	if way:
		facing = ["east", "south", "west", "north"][posmod(roundi(way.angle() / (PI / 2)), 4)]
	play("walk" if way else "idle")
	collect()
	speech.visible = coins == 3 and not within_reach("villager", 36).is_empty()
	won = won or speech.visible
