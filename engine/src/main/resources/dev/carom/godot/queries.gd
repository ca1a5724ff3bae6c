## Describes ray and shape cast nodes, and the queries that scripts report.
extends RefCounted

const Json := preload("json.gd")
const Shapes := preload("shapes.gd")
const TickLine := preload("tick_line.gd")
const Tracker := preload("tracker.gd")

var _tracker: Tracker
var _line: TickLine
var _nodes: Dictionary[int, Node3D] = {}
## Scripts' queries, each with its hits as the server names them. Those get names once the tick's bodies are known.
var _reported: Array[Array] = []


func _init(tracker: Tracker, line: TickLine) -> void:
	_tracker = tracker
	_line = line


func node_added(node: Node) -> void:
	if node is RayCast3D or node is ShapeCast3D:
		_nodes[node.get_instance_id()] = node


func node_removed(node: Node) -> void:
	_nodes.erase(node.get_instance_id())


func report_ray(query_name: String, query: PhysicsRayQueryParameters3D, result: Dictionary) -> void:
	_report(_ray(query_name, query.from, query.to, query.collision_mask), [] if result.is_empty() else [result])


func report_shape(query_name: String, query: PhysicsShapeQueryParameters3D, results: Array[Dictionary]) -> void:
	var from: Vector3 = query.transform.origin
	var fields: Dictionary = _ray(query_name, from, from + query.motion, query.collision_mask)
	_report(_with_shape(fields, query.shape_rid, query.transform.basis), results.duplicate())


func clear() -> void:
	_reported.clear()


func gather() -> Array[Dictionary]:
	var queries: Array[Dictionary] = []
	for node: Node3D in _nodes.values():
		if node.get(&"enabled") and node.can_process() and node.get_world_3d() == _tracker.world:
			queries.append(_of_ray(node as RayCast3D) if node is RayCast3D else _of_cast(node as ShapeCast3D))
	for report: Array in _reported:
		queries.append(_with_hits(report[0], report[1]))
	return queries


func _report(fields: Dictionary, hits: Array) -> void:
	if _reported.size() < TickLine.MAX_ITEMS:
		_reported.append([fields, hits])


func _of_ray(ray: RayCast3D) -> Dictionary:
	var fields: Dictionary = _ray(Tracker.path_of(ray), ray.global_position, ray.to_global(ray.target_position), ray.collision_mask)
	return _with_hits(fields, [{"rid": ray.get_collider_rid(), "shape": ray.get_collider_shape()}] if ray.is_colliding() else [])


func _of_cast(cast: ShapeCast3D) -> Dictionary:
	var hits: Array[Dictionary] = []
	for hit: int in cast.get_collision_count():
		hits.append({"rid": cast.get_collider_rid(hit), "shape": cast.get_collider_shape(hit)})
	var fields: Dictionary = _ray(Tracker.path_of(cast), cast.global_position, cast.to_global(cast.target_position), cast.collision_mask)
	return _with_hits(_with_shape(fields, cast.shape.get_rid() if cast.shape != null else RID(), cast.global_basis), hits)


static func _ray(query_name: String, from: Vector3, to: Vector3, mask: int) -> Dictionary:
	return {"name": Json.text(query_name), "from": Json.vector(from), "to": Json.vector(to), "mask": mask}


static func _with_shape(fields: Dictionary, shape: RID, basis: Basis) -> Dictionary:
	var component: Dictionary = Shapes.describe(shape, Shapes.stretch_of(basis)) if shape.is_valid() else {}
	fields["radius"] = Shapes.inner_radius(component)
	if not component.is_empty() and not component.has("PhysicsRadius"):
		fields.merge({"shape": component, "rotation": Json.rotation(basis)})
	return fields


func _with_hits(fields: Dictionary, hits: Array) -> Dictionary:
	var names: Array[String] = []
	for hit: Dictionary in hits:
		var id: int = _tracker.id_at(hit.get("rid", RID()), hit.get("shape", 0))
		if id >= 0 and not names.has(_line.name_of(id)):
			names.append(_line.name_of(id))
	fields["hit"] = null
	if not names.is_empty():
		fields["hit"] = names[0]
	if names.size() > 1:
		fields["hits"] = names
	return fields
