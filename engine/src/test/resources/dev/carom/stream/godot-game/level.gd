# Changes the level at known ticks, and calls every function of the add-on. It quits after TICKS ticks.
extends Node3D

var _ticks: int = 0
var _nodeless: RID
var _shape: SphereShape3D = SphereShape3D.new()

@onready var _player: CharacterBody3D = $Player


## The test ends the input once it has sent its first command, so that the game cannot run ahead of that.
func _ready() -> void:
	OS.read_string_from_stdin(16)
	$Puppet/Ragdoll.physical_bones_start_simulation()


func _physics_process(_delta: float) -> void:
	_ticks += 1
	_player.velocity = Vector3(0, -1, 1)
	_player.move_and_slide()
	match _ticks:
		10:
			_speak()
		20:
			_add()
		70:
			_change()
	if _ticks == OS.get_environment("TICKS").to_int():
		print("crate at %.1f, step of %.1f, cube of %.1f" % [$Crate.position.x, $Props/Step.shape.size.y, $Crate/CollisionShape3D.shape.size.y])
		print("streams %s, contacts %d" % [Carom.is_physics_processing(), PhysicsServer3D.body_get_max_contacts_reported($Crate.get_rid())])
		get_tree().quit()


func _speak() -> void:
	Carom.line("aim", Vector3.ZERO, Vector3(NAN, 1, INF), Color.RED)
	Carom.arrow("aim", Vector3.ZERO, Vector3.UP)
	Carom.sphere("aim", Vector3.ZERO, 2)
	Carom.capsule("aim", Vector3.ZERO, Vector3.UP, 0.25)
	Carom.box("aim", Transform3D.IDENTITY, Vector3.ONE)
	Carom.label("names", Vector3.UP, "größe \"1\"")
	Carom.log_line("escape \u001b here")
	Carom.plot("health", 9)
	Carom.mark("fired")
	var space: PhysicsDirectSpaceState3D = get_world_3d().direct_space_state
	var ray: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(Vector3(-5, 0.5, 0), Vector3(9, 0.5, 0))
	Carom.report_ray("shot", ray, space.intersect_ray(ray))
	Carom.plot("bottom", space.intersect_ray(PhysicsRayQueryParameters3D.create(Vector3(200, 0, 0), Vector3(200, -99, 0)))["position"].y)
	var blast: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()
	blast.shape = BoxShape3D.new()
	Carom.report_shape("blast", blast, space.intersect_shape(blast))


func _add() -> void:
	var late: RigidBody3D = $Crate.duplicate()
	late.name = "Late"
	late.position = Vector3(0, 0.5, 5)
	add_child(late)
	_nodeless = PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_mode(_nodeless, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(_nodeless, _shape.get_rid())
	PhysicsServer3D.body_set_state(_nodeless, PhysicsServer3D.BODY_STATE_TRANSFORM, Transform3D(Basis(), Vector3(100, 0, 0)))
	PhysicsServer3D.body_set_space(_nodeless, get_world_3d().space)


func _change() -> void:
	$Late.queue_free()
	$Door.queue_free()
	PhysicsServer3D.free_rid(_nodeless)
	$Props/Rock.disabled = true
	$Props/Pillar.shape.height = 3
	$Floor.collision_layer = 3
	$Map.set_cell_item(Vector3i(0, 0, 0), GridMap.INVALID_CELL_ITEM)
	$Map.set_cell_item(Vector3i(0, 0, -1), 0)
	$Zone.name = "Goal"
