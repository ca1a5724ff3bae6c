## Describes the physics server's shapes as Carom's components, with their scale baked in.
extends RefCounted

const Json := preload("json.gd")

const MIN_SIZE: float = 0.0005
const MAX_SIZE: float = 1e6
## A mesh of more triangles would not fit in a line of the stream.
const MAX_TRIANGLES: int = 600_000
## Terrain tools mark a hole in a height map with the largest float.
const HOLE: float = 1e30
const RAY_RADIUS: float = 0.005


## Returns where the component lies in the shape's own axes.
static func frame(shape: RID) -> Transform3D:
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			var plane: Plane = PhysicsServer3D.shape_get_data(shape)
			plane = plane.normalized()
			if plane.d != 0 and _negates_planes():
				plane.d = -plane.d
			if plane.normal != Vector3.ZERO:
				return Transform3D(Basis(Quaternion(Vector3.UP, plane.normal)), plane.get_center())
		PhysicsServer3D.SHAPE_SEPARATION_RAY:
			var length: float = PhysicsServer3D.shape_get_data(shape)["length"]
			return Transform3D(Basis(Vector3.RIGHT, PI / 2), Vector3(0, 0, length / 2))
	return Transform3D.IDENTITY


## Returns what is left of a basis without its rotation.
static func stretch_of(basis: Basis) -> Basis:
	var rest: Basis = Basis(Json.quaternion(basis).inverse()) * basis
	return Basis(rest.x.snappedf(1e-5), rest.y.snappedf(1e-5), rest.z.snappedf(1e-5)) if rest.is_finite() else Basis()


## Returns one component under its name, or nothing for a shape that is empty, unknown or too large.
static func describe(shape: RID, stretch: Basis) -> Dictionary:
	var data: Variant = PhysicsServer3D.shape_get_data(shape)
	var scale: Vector3 = stretch.get_scale().abs()
	var across: float = (scale.x + scale.z) / 2
	match PhysicsServer3D.shape_get_type(shape):
		PhysicsServer3D.SHAPE_WORLD_BOUNDARY:
			return {"CollisionSurface": {}}
		PhysicsServer3D.SHAPE_SPHERE:
			return {"PhysicsRadius": {"value": _size(data * (scale.x + scale.y + scale.z) / 3)}}
		PhysicsServer3D.SHAPE_BOX:
			return _box(data, stretch)
		PhysicsServer3D.SHAPE_CAPSULE:
			return _capsule(data["radius"] * across, data["height"] * scale.y)
		PhysicsServer3D.SHAPE_SEPARATION_RAY:
			return _capsule(RAY_RADIUS, data["length"] * scale.y)
		PhysicsServer3D.SHAPE_CYLINDER:
			return {"PhysicsCylinder": {"radius": _size(data["radius"] * across), "height": _size(data["height"] * scale.y)}}
		PhysicsServer3D.SHAPE_CONVEX_POLYGON:
			return _hull(data, stretch)
		PhysicsServer3D.SHAPE_CONCAVE_POLYGON:
			return _mesh(data["faces"], stretch)
		PhysicsServer3D.SHAPE_HEIGHTMAP:
			return _mesh(_height_faces(data["width"], data["depth"], data["heights"]), stretch)
	return {}


## Returns the radius of the largest sphere about the origin that a primitive holds, or else 0.
static func inner_radius(component: Dictionary) -> float:
	if component.has("PhysicsRadius"):
		return component["PhysicsRadius"]["value"]
	if component.has("PhysicsBox"):
		var half: Array = component["PhysicsBox"]["halfExtents"]
		return half.min()
	var round_shape: Dictionary = component.get("PhysicsCapsule", component.get("PhysicsCylinder", {}))
	return 0.0 if round_shape.is_empty() else minf(round_shape["radius"], round_shape["height"] / 2)


## Returns the volume of the bounding box, by which an import too shares a body's mass among its shapes.
static func volume(component: Dictionary) -> float:
	var fields: Dictionary = component.values()[0]
	if fields.has("value"):
		return pow(2 * fields["value"], 3)
	if fields.has("radius"):
		return pow(2 * fields["radius"], 2) * fields["height"]
	var bounds: AABB = AABB()
	var points: Array = fields.get("points", [])
	for index: int in points.size():
		var point: Vector3 = Vector3(points[index][0], points[index][1], points[index][2])
		bounds = AABB(point, Vector3.ZERO) if index == 0 else bounds.expand(point)
	var half: Array = fields.get("halfExtents", [0, 0, 0])
	return maxf(bounds.get_volume() + 8 * half[0] * half[1] * half[2], 1e-12)


## Jolt Physics in Godot 4.6 puts a plane at minus its distance. This asks the engine, in a space of its own.
static func _negates_planes() -> bool:
	var space: RID = PhysicsServer3D.space_create()
	var plane: RID = PhysicsServer3D.world_boundary_shape_create()
	var body: RID = PhysicsServer3D.body_create()
	PhysicsServer3D.shape_set_data(plane, Plane(Vector3.UP, 1))
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	PhysicsServer3D.body_add_shape(body, plane)
	PhysicsServer3D.body_set_space(body, space)
	var down: PhysicsRayQueryParameters3D = PhysicsRayQueryParameters3D.create(Vector3(0, 2, 0), Vector3(0, -2, 0))
	var hit: Vector3 = PhysicsServer3D.space_get_direct_state(space).intersect_ray(down).get("position", Vector3.UP)
	for rid: RID in [body, plane, space]:
		PhysicsServer3D.free_rid(rid)
	return hit.y < 0


static func _size(metres: float) -> float:
	return Json.number(metres, MIN_SIZE, MAX_SIZE)


static func _capsule(radius: float, height: float) -> Dictionary:
	var width: float = minf(_size(radius), MAX_SIZE / 2)
	return {"PhysicsCapsule": {"radius": width, "height": maxf(_size(height), 2 * width)}}


## A sheared box becomes a hull with the same corners.
static func _box(half: Vector3, stretch: Basis) -> Dictionary:
	var skew: float = absf(stretch.y.x) + absf(stretch.z.x) + absf(stretch.z.y)
	if skew > 1e-3:
		var corners: PackedVector3Array = []
		for corner: int in 8:
			corners.append(AABB(-half, 2 * half).get_endpoint(corner))
		return _hull(corners, stretch)
	var size: Vector3 = half * stretch.get_scale().abs()
	return {"PhysicsBox": {"halfExtents": [_size(size.x), _size(size.y), _size(size.z)]}}


static func _hull(points: PackedVector3Array, stretch: Basis) -> Dictionary:
	var rows: Array[Array] = []
	for point: Vector3 in points:
		rows.append(Json.vector(stretch * point, MAX_SIZE))
	return {} if rows.is_empty() else {"PhysicsHull": {"points": rows}}


## Godot's front faces run clockwise.
static func _mesh(faces: PackedVector3Array, stretch: Basis) -> Dictionary:
	if faces.size() < 3 or faces.size() > 3 * MAX_TRIANGLES:
		return {}
	var numbers: Dictionary[Vector3, int] = {}
	var triangles: Array[Array] = []
	var second: int = 2 if stretch.determinant() > 0 else 1
	for corner: int in range(0, faces.size() - 2, 3):
		triangles.append([
			numbers.get_or_add(faces[corner], numbers.size()),
			numbers.get_or_add(faces[corner + second], numbers.size()),
			numbers.get_or_add(faces[corner + 3 - second], numbers.size()),
		])
	var vertices: Array[Array] = []
	for vertex: Vector3 in numbers:
		vertices.append(Json.vector(stretch * vertex, MAX_SIZE))
	return {"PhysicsMesh": {"vertices": vertices, "triangles": triangles}}


## The samples lie a metre apart, around the origin.
static func _height_faces(width: int, depth: int, heights: PackedFloat32Array) -> PackedVector3Array:
	var faces: PackedVector3Array = []
	if 2 * (width - 1) * (depth - 1) > MAX_TRIANGLES or heights.size() != width * depth:
		return faces
	for z: int in depth - 1:
		for x: int in width - 1:
			var at: int = z * width + x
			var here: Vector3 = Vector3(x - (width - 1) / 2.0, heights[at], z - (depth - 1) / 2.0)
			var right: Vector3 = Vector3(here.x + 1, heights[at + 1], here.z)
			var below: Vector3 = Vector3(here.x, heights[at + width], here.z + 1)
			var across: Vector3 = Vector3(here.x + 1, heights[at + width + 1], here.z + 1)
			var edge: float = absf(right.y) + absf(below.y)
			if edge + absf(here.y) < HOLE:
				faces.append_array([here, right, below])
			if edge + absf(across.y) < HOLE:
				faces.append_array([right, across, below])
	return faces
