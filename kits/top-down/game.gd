# The arrows walk, and space strikes. Gather the coins, and bring them to the villager.
extends "stage.gd"

const WALK := 70.0  # pixels a second
const COINS := 3

var speech := PanelContainer.new()
var words := label("")


func _ready() -> void:
	super()
	hero.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
	speech.add_theme_stylebox_override("panel", preload("out/dialogue.frame.style.tres"))
	speech.add_child(words)
	speech.position = Vector2(88, 198)
	speech.custom_minimum_size = Vector2(208, 34)
	hud.add_child(speech)


func _physics_process(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	var strikes := Input.is_action_pressed("ui_accept")
	hero.velocity = way * WALK
	hero.move_and_slide()
	var direction: String = ["east", "south", "west", "north"][posmod(roundi(way.angle() / (PI / 2)), 4)]
	play(hero, "attack" if strikes else "walk" if way else "idle", direction if way else "")
	for enemy in touching("enemy") if strikes else []:
		burst(enemy, "smoke/play")
	speech.visible = not touching("goal").is_empty()
	words.text = "My coins! Thank you, traveller." if coins >= COINS else "I dropped my coins on the road."
	won = won or (speech.visible and coins >= COINS)
	super(delta)
