## Describes a body's colliders as entries of a scene file, the way that an import of its scene does.
extends RefCounted

const Body := preload("body.gd")
const Json := preload("json.gd")
const Shapes := preload("shapes.gd")
const TickLine := preload("tick_line.gd")

## Stands in for a plane that moves or is a trigger. Its top face is the plane.
const SLAB: Vector3 = Vector3(500, 50, 500)
const MAX_SPEED: float = 1e5


## Sends the entries that are new or differ, and removes those that are gone. Returns the number of triangles sent.
static func update(body: Body, is_in_world: bool, line: TickLine) -> int:
	var old: Dictionary[String, Array] = {}
	for collider: Body.Collider in body.colliders:
		var namesakes: Array = old.get_or_add(collider.name, [])
		namesakes.push_front(collider)
	body.kind = body.read_kind()
	body.colliders = []
	var shapes: Array[Dictionary] = []
	if is_in_world:
		shapes = _describe_shapes(body, line)
	var added: Array[Body.Collider] = []
	for collider: Body.Collider in body.colliders:
		var namesakes: Array = old.get(collider.name, [])
		var before: Body.Collider = namesakes.pop_back()
		if before == null:
			added.append(collider)
		else:
			collider.id = before.id
			collider.entry = before.entry
	for namesakes: Array in old.values():
		for gone: Body.Collider in namesakes:
			line.release(gone.id)
	for collider: Body.Collider in added:
		collider.id = line.claim(collider.name)
	body.ids.clear()
	for collider: Body.Collider in body.colliders:
		body.ids[collider.index] = collider.id
	body.only_id = body.colliders[0].id if body.colliders.size() == 1 else -1
	return _send(body, shapes, line)


## Fills the body's list of colliders, and returns their shape components.
static func _describe_shapes(body: Body, line: TickLine) -> Array[Dictionary]:
	var shapes: Array[Dictionary] = []
	var known: Dictionary[Array, Dictionary] = {}
	var basis: Basis = body.transform().basis
	for collider: Body.Collider in body.list_colliders():
		collider.local *= Shapes.frame(collider.shape)
		var stretch: Basis = Shapes.stretch_of(basis * collider.local.basis)
		var key: Array = [collider.shape, stretch]
		if not known.has(key):
			known[key] = Shapes.describe(collider.shape, stretch)
		var shape: Dictionary = known[key]
		if shape.is_empty():
			line.output("log", Json.text("%s is not sent: its shape is empty, unknown, or has more than %d triangles."
					% [collider.name, Shapes.MAX_TRIANGLES]))
			continue
		if shape.has("CollisionSurface") and (body.kind != Body.Kind.STATIC or body.node is Area3D):
			shape = {"PhysicsBox": {"halfExtents": Json.vector(SLAB)}}
			collider.local = collider.local.translated_local(Vector3.DOWN * SLAB.y)
		elif shape.has("PhysicsMesh") and body.kind == Body.Kind.DYNAMIC:
			shape = {"PhysicsHull": {"points": shape["PhysicsMesh"]["vertices"]}}
		if shapes.is_empty() and body.kind == Body.Kind.DYNAMIC:
			collider.name = body.path
		body.colliders.append(collider)
		shapes.append(shape)
	return shapes


static func _send(body: Body, shapes: Array[Dictionary], line: TickLine) -> int:
	var triangles: int = 0
	var volume: float = 0
	if body.kind == Body.Kind.DYNAMIC:
		for shape: Dictionary in shapes:
			volume += Shapes.volume(shape)
	var transform: Transform3D = body.transform()
	var layers: Array[int] = body.layers()
	for index: int in shapes.size():
		var collider: Body.Collider = body.colliders[index]
		var placed: Transform3D = transform * collider.local
		var entry: Dictionary = {"LocalTransform": Json.pose(placed), "PhysicsLayer": {"layer": layers[0], "mask": layers[1]}}
		if shapes[index].has("CollisionSurface"):
			entry["CollisionSurface"] = body.material()
		else:
			entry.merge(shapes[index])
			entry["PhysicsBody"] = body.material()
			var first: String = line.name_of(body.colliders[0].id) if index > 0 else ""
			if body.kind == Body.Kind.DYNAMIC:
				_add_dynamic(entry, body, placed, first, Shapes.volume(shapes[index]) / volume)
			else:
				_add_solid(entry, body, placed, first)
		if entry != collider.entry:
			collider.entry = entry
			line.put(collider.id, entry)
			triangles += len(entry["PhysicsMesh"]["triangles"]) if entry.has("PhysicsMesh") else 1
	return triangles


static func _add_solid(entry: Dictionary, body: Body, placed: Transform3D, first: String) -> void:
	if body.kind == Body.Kind.STATIC:
		entry["PhysicsStaticTag" if body.node is Area3D else "WorldStatic"] = {}
	else:
		entry["PhysicsKinematicTag"] = {}
		if not first.is_empty():
			entry["PhysicsBody"]["main"] = first
	var conveyor: StaticBody3D = body.node as StaticBody3D
	if conveyor != null and conveyor.constant_linear_velocity != Vector3.ZERO:
		var velocity: Vector3 = Json.quaternion(placed.basis).inverse() * conveyor.constant_linear_velocity
		entry["PhysicsBody"]["surfaceVelocity"] = Json.vector(velocity, MAX_SPEED)
	var character: CharacterBody3D = body.node as CharacterBody3D
	if character != null and first.is_empty() and entry.has("PhysicsCapsule") and body.kind == Body.Kind.KINEMATIC:
		if character.motion_mode == CharacterBody3D.MOTION_MODE_GROUNDED:
			entry["CharacterController"] = {
				"maxSlope": Json.number(snappedf(rad_to_deg(character.floor_max_angle), 0.001), 0, 89),
				"stepHeight": Json.number(character.floor_snap_length, 0, Shapes.MAX_SIZE),
			}


## The first shape is the body, and each other a part with its share of the mass.
static func _add_dynamic(entry: Dictionary, body: Body, placed: Transform3D, first: String, share: float) -> void:
	entry["PhysicsBody"]["mass"] = Json.number(share * body.parameter(PhysicsServer3D.BODY_PARAM_MASS), 1e-9, 1e12)
	if not first.is_empty():
		entry["PhysicsPart"] = {"body": first}
		return
	entry["PhysicsDynamicTag"] = {}
	entry["PhysicsDamping"] = {
		"linear": _damping(body, "linear", PhysicsServer3D.BODY_PARAM_LINEAR_DAMP, PhysicsServer3D.BODY_PARAM_LINEAR_DAMP_MODE),
		"angular": _damping(body, "angular", PhysicsServer3D.BODY_PARAM_ANGULAR_DAMP, PhysicsServer3D.BODY_PARAM_ANGULAR_DAMP_MODE),
		"gravityScale": Json.number(body.parameter(PhysicsServer3D.BODY_PARAM_GRAVITY_SCALE), -1e3, 1e3),
	}
	var locks: Array[bool] = []
	for axis: int in 6:
		locks.append(PhysicsServer3D.body_is_axis_locked(body.rid, (1 << axis) as PhysicsServer3D.BodyAxis))
	if locks.has(true):
		entry["PhysicsLocks"] = {"linear": locks.slice(0, 3), "angular": locks.slice(3)}
	if PhysicsServer3D.body_get_mode(body.rid) == PhysicsServer3D.BODY_MODE_RIGID_LINEAR:
		entry["PhysicsBody"]["rotates"] = false
	var rigid: RigidBody3D = body.node as RigidBody3D
	if rigid != null and rigid.center_of_mass_mode == RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM:
		var center: Vector3 = body.transform() * rigid.center_of_mass - placed.origin
		entry["PhysicsMass"] = {"centerOfMass": Json.vector(Json.quaternion(placed.basis).inverse() * center, Shapes.MAX_SIZE)}


static func _damping(body: Body, motion: String, own: PhysicsServer3D.BodyParameter, mode: PhysicsServer3D.BodyParameter) -> float:
	var total: float = body.parameter(own)
	if int(body.parameter(mode)) == PhysicsServer3D.BODY_DAMP_MODE_COMBINE:
		total += ProjectSettings.get_setting("physics/3d/default_%s_damp" % motion)
	return Json.number(total, 0, 1e4)
