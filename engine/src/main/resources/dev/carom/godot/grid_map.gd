## A GridMap, with a collider for each shape of each cell. Its server bodies, one for each octant, have no nodes.
extends "level_body.gd"

var _map: GridMap
var _by_place: Dictionary[Vector4i, Collider] = {}


func _init(map: GridMap) -> void:
	node = map
	_map = map


func layers() -> Array[int]:
	return [_map.collision_layer, _map.collision_mask]


func material() -> Dictionary:
	var own: PhysicsMaterial = _map.physics_material if _map.physics_material != null else PhysicsMaterial.new()
	return {"friction": Json.number(own.friction, 0, 1e3), "bounciness": Json.number(own.bounce, 0, 1)}


func list_colliders() -> Array[Collider]:
	var found: Array[Collider] = []
	_by_place.clear()
	var library: MeshLibrary = _map.mesh_library
	var items: PackedInt32Array = library.get_item_list() if library != null else PackedInt32Array()
	for cell: Vector3i in _map.get_used_cells():
		var item: int = _map.get_cell_item(cell)
		if not items.has(item):
			continue
		var item_name: String = library.get_item_name(item)
		if item_name.strip_edges().is_empty():
			item_name = "item %d" % item
		var cell_name: String = child_path("%s (%d, %d, %d)" % [item_name, cell.x, cell.y, cell.z])
		var basis: Basis = _map.get_cell_item_basis(cell).scaled(Vector3.ONE * _map.cell_scale)
		var shapes: Array = library.get_item_shapes(item)
		for at: int in range(0, shapes.size() - 1, 2):
			var shape: Shape3D = shapes[at]
			if shape != null:
				var local: Transform3D = Transform3D(basis, _map.map_to_local(cell)) * shapes[at + 1]
				found.append(Collider.new(cell_name, shape.get_rid(), local, found.size()))
				_by_place[_place(shape.get_rid(), local)] = found[-1]
	return found


## The property "data" holds all cells.
func fingerprint() -> Array:
	return [space(), layers(), material(), _scale_fingerprint(), _map.mesh_library, _map.cell_size, _map.get(&"data")]


func id_at(body: RID, index: int) -> int:
	if PhysicsServer3D.body_get_direct_state(body) == null or index >= PhysicsServer3D.body_get_shape_count(body):
		return -1
	var shape: RID = PhysicsServer3D.body_get_shape(body, index)
	var collider: Collider = _by_place.get(_place(shape, PhysicsServer3D.body_get_shape_transform(body, index)))
	return -1 if collider == null else collider.id


## The odd offset keeps round coordinates away from where the rounding flips.
static func _place(shape: RID, local: Transform3D) -> Vector4i:
	var step: Vector3i = Vector3i((local.origin * 64 + Vector3.ONE * 0.37).floor())
	return Vector4i(step.x, step.y, step.z, shape.get_id() & 0x7FFFFFFF)
