## Applies an entry that was edited in Carom to the running game. Nothing is saved.
extends RefCounted

const Body := preload("body.gd")
const Json := preload("json.gd")
const Shapes := preload("shapes.gd")

const PRIMITIVES: Array[String] = ["PhysicsBox", "PhysicsRadius", "PhysicsCapsule", "PhysicsCylinder"]


## Applies the components that the entry has. Returns what could not be done, or nothing.
static func apply(entry: Dictionary, body: Body, collider: Body.Collider) -> String:
	var problems: PackedStringArray = []
	if entry.get("LocalTransform") is Dictionary and not _move(entry["LocalTransform"], body, collider):
		problems.append("a cell of a GridMap cannot be moved")
	for key: String in PRIMITIVES:
		if entry.get(key) is Dictionary and not _resize(key, entry[key], body, collider):
			problems.append("only the shape of a CollisionShape3D can be changed")
	if entry.get("PhysicsLayer") is Dictionary:
		_set_layers(entry["PhysicsLayer"], body)
	if entry.get("PhysicsBody") is Dictionary and body.node is not Area3D:
		_set_material(entry["PhysicsBody"], body, collider)
	if entry.get("PhysicsVelocity") is Dictionary and body.kind == Body.Kind.DYNAMIC:
		body.velocity = _vector(entry["PhysicsVelocity"], "linear", Vector3.ZERO)
		body.spin = _vector(entry["PhysicsVelocity"], "angular", Vector3.ZERO)
		PhysicsServer3D.body_set_state(body.rid, PhysicsServer3D.BODY_STATE_LINEAR_VELOCITY, body.velocity)
		PhysicsServer3D.body_set_state(body.rid, PhysicsServer3D.BODY_STATE_ANGULAR_VELOCITY, body.spin)
	return "; ".join(problems)


## A body's only collider, or a moving body's first, takes the body and its art along. Any other moves within it.
static func _move(fields: Dictionary, body: Body, collider: Body.Collider) -> bool:
	var placed: Transform3D = body.transform() * collider.local
	var now: Transform3D = Transform3D(Basis(Json.quaternion(placed.basis)), placed.origin)
	var numbers: PackedFloat64Array = _numbers(fields, "rotation", [0, 0, 0, 1])
	var turn: Quaternion = Quaternion(numbers[0], numbers[1], numbers[2], numbers[3])
	var wanted: Transform3D = Transform3D(Basis(turn.normalized()) if turn.length() > 0 else Basis(), _vector(fields, "position", Vector3.ZERO))
	if wanted.is_equal_approx(now):
		return true
	if body.node is GridMap:
		return false
	var change: Transform3D = wanted * now.inverse()
	var leads: bool = body.colliders.size() == 1 or (body.kind != Body.Kind.STATIC and collider == body.colliders[0])
	if not leads and collider.node != null:
		collider.node.global_transform = change * collider.node.global_transform
	elif body.node != null:
		_place(body.node, change * body.transform())
	else:
		PhysicsServer3D.body_set_state(body.rid, PhysicsServer3D.BODY_STATE_TRANSFORM, change * body.transform())
	if body.kind == Body.Kind.DYNAMIC:
		PhysicsServer3D.body_set_state(body.rid, PhysicsServer3D.BODY_STATE_SLEEPING, false)
	return true


## Transforms reach the servers at the end of a frame, which a paused game does not get to.
static func _place(node: Node3D, transform: Transform3D) -> void:
	var is_synced: bool = node is AnimatableBody3D and node.get(&"sync_to_physics")
	if is_synced:
		node.set(&"sync_to_physics", false)
	node.global_transform = transform
	node.force_update_transform()
	for below: Node3D in node.find_children("*", "Node3D", true, false):
		below.force_update_transform()
	if is_synced:
		node.set(&"sync_to_physics", true)


## The node gets a new shape, since others may share its old one.
static func _resize(key: String, fields: Dictionary, body: Body, collider: Body.Collider) -> bool:
	var scale: Vector3 = (body.transform() * collider.local).basis.get_scale().abs().maxf(1e-6)
	var radius: float = _number(fields, "value" if key == "PhysicsRadius" else "radius", 0.5)
	var shape: Shape3D
	if key == "PhysicsBox":
		shape = BoxShape3D.new()
		shape.set(&"size", 2 * _vector(fields, "halfExtents", Vector3.ONE / 2).abs() / scale)
	elif key == "PhysicsRadius":
		shape = SphereShape3D.new()
		shape.set(&"radius", 3 * absf(radius) / (scale.x + scale.y + scale.z))
	else:
		shape = (CapsuleShape3D.new() as Shape3D) if key == "PhysicsCapsule" else CylinderShape3D.new()
		shape.set(&"radius", 2 * absf(radius) / (scale.x + scale.z))
		shape.set(&"height", absf(_number(fields, "height", 2)) / scale.y)
	if Shapes.describe(shape.get_rid(), Basis.from_scale(scale))[key] == collider.entry.get(key):
		return true
	if collider.node is CollisionShape3D:
		(collider.node as CollisionShape3D).shape = shape
	return collider.node is CollisionShape3D


static func _set_layers(fields: Dictionary, body: Body) -> void:
	var layer: int = int(_number(fields, "layer", 1)) & 0xFFFFFFFF
	var mask: int = int(_number(fields, "mask", -1)) & 0xFFFFFFFF
	if body.node != null:
		body.node.set(&"collision_layer", layer)
		body.node.set(&"collision_mask", mask)
	else:
		PhysicsServer3D.body_set_collision_layer(body.rid, layer)
		PhysicsServer3D.body_set_collision_mask(body.rid, mask)


static func _set_material(fields: Dictionary, body: Body, collider: Body.Collider) -> void:
	var sent: Dictionary = collider.entry.get("PhysicsBody", {})
	var friction: float = _number(fields, "friction", 0.5)
	var bounce: float = _number(fields, "bounciness", 0)
	if not is_equal_approx(friction, _number(sent, "friction", 0.5)) or not is_equal_approx(bounce, _number(sent, "bounciness", 0)):
		if body.rid.is_valid():
			PhysicsServer3D.body_set_param(body.rid, PhysicsServer3D.BODY_PARAM_FRICTION, friction)
			PhysicsServer3D.body_set_param(body.rid, PhysicsServer3D.BODY_PARAM_BOUNCE, bounce)
		elif body.node is GridMap:
			var material: PhysicsMaterial = PhysicsMaterial.new()
			material.friction = friction
			material.bounce = bounce
			(body.node as GridMap).physics_material = material
	var added: float = _number(fields, "mass", 1) - _number(sent, "mass", 1)
	if body.kind == Body.Kind.DYNAMIC and not is_zero_approx(added):
		var mass: float = maxf(body.parameter(PhysicsServer3D.BODY_PARAM_MASS) + added, 0.001)
		if body.node != null:
			body.node.set(&"mass", mass)
		else:
			PhysicsServer3D.body_set_param(body.rid, PhysicsServer3D.BODY_PARAM_MASS, mass)


## As in a scene file, a field that is left out has its default.
static func _number(fields: Dictionary, key: String, default: float) -> float:
	return fields[key] if _is_number(fields.get(key)) else default


static func _vector(fields: Dictionary, key: String, default: Vector3) -> Vector3:
	var numbers: PackedFloat64Array = _numbers(fields, key, [default.x, default.y, default.z])
	return Vector3(numbers[0], numbers[1], numbers[2])


static func _numbers(fields: Dictionary, key: String, default: PackedFloat64Array) -> PackedFloat64Array:
	var given: Array = fields[key] if fields.get(key) is Array else []
	return PackedFloat64Array(given) if given.size() == default.size() and given.all(_is_number) else default


static func _is_number(value: Variant) -> bool:
	return value is int or (value is float and is_finite(value))
