## Something that has colliders. As it stands it is a body of the physics server with no node; subclasses read nodes.
extends RefCounted

signal changed

const Json := preload("json.gd")

enum Kind { STATIC, KINEMATIC, DYNAMIC }


## One shape of a body, which is one entity of the stream.
class Collider:
	var name: String
	var shape: RID
	## In the body's axes.
	var local: Transform3D
	## Its number in the server's body.
	var index: int
	## The CollisionShape3D or CollisionPolygon3D, if there is one.
	var node: Node3D = null
	var id: int = -1
	## The components that were last sent.
	var entry: Dictionary = {}

	func _init(its_name: String, its_shape: RID, its_local: Transform3D, its_index: int) -> void:
		name = its_name
		shape = its_shape
		local = its_local
		index = its_index


var node: Node3D = null
var rid: RID
var path: String = ""
var kind: Kind = Kind.STATIC
var colliders: Array[Collider] = []
## The id of its only collider, or else -1.
var only_id: int = -1
## The same, if that also lies at the body's origin.
var centred_id: int = -1
## Stream ids by the server's shape numbers.
var ids: Dictionary[int, int] = {}
## The fingerprint at which its entries were last sent.
var described: Array = []
var last_transform: Transform3D
var velocity: Vector3 = Vector3.ZERO
var spin: Vector3 = Vector3.ZERO
## In how many ticks in a row it has moved. For a dynamic body it is 2 while awake, and counts down in its sleep.
var moving_ticks: int = 0
## A static body or an area that a script keeps moving is sent as kinematic.
var is_animated: bool = false
## A dynamic body's state.
var state: PhysicsDirectBodyState3D = null
## Its place in the tracker's list, or -1 once it is gone.
var order: int = 0
## The game's own limit on reported contacts, if the add-on has raised it. Otherwise -1.
var own_contact_limit: int = -1


func exists() -> bool:
	return PhysicsServer3D.body_get_direct_state(rid) != null


func space() -> RID:
	return PhysicsServer3D.body_get_space(rid)


func transform() -> Transform3D:
	return PhysicsServer3D.body_get_state(rid, PhysicsServer3D.BODY_STATE_TRANSFORM)


func read_kind() -> Kind:
	match PhysicsServer3D.body_get_mode(rid):
		PhysicsServer3D.BODY_MODE_STATIC:
			return Kind.KINEMATIC if is_animated else Kind.STATIC
		PhysicsServer3D.BODY_MODE_KINEMATIC:
			return Kind.KINEMATIC
	return Kind.DYNAMIC


## Returns the layer and the mask.
func layers() -> Array[int]:
	return [PhysicsServer3D.body_get_collision_layer(rid), PhysicsServer3D.body_get_collision_mask(rid)]


## Returns the fields of PhysicsBody that all its colliders share.
func material() -> Dictionary:
	return {
		"friction": Json.number(absf(parameter(PhysicsServer3D.BODY_PARAM_FRICTION)), 0, 1e3),
		"bounciness": Json.number(parameter(PhysicsServer3D.BODY_PARAM_BOUNCE), 0, 1),
	}


func parameter(which: PhysicsServer3D.BodyParameter) -> float:
	return PhysicsServer3D.body_get_param(rid, which)


func list_colliders() -> Array[Collider]:
	var found: Array[Collider] = []
	for index: int in PhysicsServer3D.body_get_shape_count(rid):
		var shape: RID = PhysicsServer3D.body_get_shape(rid, index)
		found.append(Collider.new(path, shape, PhysicsServer3D.body_get_shape_transform(rid, index), index))
	return found


## Returns values that differ whenever its entries would, and that are cheap to read.
func fingerprint() -> Array:
	var values: Array = _body_fingerprint()
	for index: int in PhysicsServer3D.body_get_shape_count(rid):
		var shape: RID = PhysicsServer3D.body_get_shape(rid, index)
		values.append_array([shape, PhysicsServer3D.body_get_shape_transform(rid, index)])
		if PhysicsServer3D.shape_get_type(shape) < PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			values.append(PhysicsServer3D.shape_get_data(shape))
	return values


## Returns the id of a shape that a contact or a query names, or -1.
func id_at(_body: RID, index: int) -> int:
	return ids.get(index, -1)


func collider_of(id: int) -> Collider:
	for collider: Collider in colliders:
		if collider.id == id:
			return collider
	return null


## As in an import, paths start below the scene's root.
func child_path(child: String) -> String:
	return child if node == node.get_tree().current_scene else path + "/" + child


func mark_dirty() -> void:
	changed.emit()


func _body_fingerprint() -> Array:
	return [
		space(),
		PhysicsServer3D.body_get_mode(rid),
		PhysicsServer3D.body_get_collision_layer(rid),
		PhysicsServer3D.body_get_collision_mask(rid),
		PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_FRICTION),
		PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_BOUNCE),
		PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_MASS),
		PhysicsServer3D.body_get_param(rid, PhysicsServer3D.BODY_PARAM_GRAVITY_SCALE),
	]


func _scale_fingerprint() -> Vector3:
	return Vector3.ONE if kind == Kind.DYNAMIC else node.global_basis.get_scale().snappedf(0.001)
