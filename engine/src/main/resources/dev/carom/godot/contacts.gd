## Gathers a tick's contacts, one row for each pair of colliders: those of dynamic bodies, characters' slides and areas.
extends RefCounted

const Body := preload("body.gd")
const NodeBody := preload("node_body.gd")
const Tracker := preload("tracker.gd")

## For each dynamic body. Godot keeps the deepest.
const MAX_POINTS: int = 64
const MAX_OVERLAPS: int = 256
const UNKNOWN: Vector3 = Vector3(NAN, NAN, NAN)

var _tracker: Tracker
var _rows: Dictionary[int, int] = {}
var _a: PackedInt32Array = []
var _b: PackedInt32Array = []
var _points: PackedVector3Array = []
var _normals: PackedVector3Array = []
var _depths: PackedFloat32Array = []
var _impulses: PackedFloat32Array = []
var _overlap: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()


func _init(tracker: Tracker) -> void:
	_tracker = tracker
	_overlap.collide_with_areas = true


## Returns the columns of packedContacts.
func gather() -> Dictionary:
	_rows.clear()
	_a.clear()
	_b.clear()
	_points.clear()
	_normals.clear()
	_depths.clear()
	_impulses.clear()
	for body: Body in _tracker.bodies:
		if body.state != null:
			if body.own_contact_limit < 0:
				_ask_for_contacts(body)
			_add_solved(body)
		elif body.node is CharacterBody3D:
			_add_slides(body as NodeBody)
		elif body.node is Area3D:
			_add_overlaps(body as NodeBody)
	return {
		"a": _a.to_byte_array(),
		"b": _b.to_byte_array(),
		"points": _points.to_byte_array(),
		"normals": _normals.to_byte_array(),
		"depths": _depths.to_byte_array(),
		"impulses": _impulses.to_byte_array(),
	}


## A body whose contacts the game watches keeps its limit, since more contacts would mean more signals.
func _ask_for_contacts(body: Body) -> void:
	var limit: int = PhysicsServer3D.body_get_max_contacts_reported(body.rid)
	if limit == 0 and not (body.node is RigidBody3D and (body.node as RigidBody3D).contact_monitor):
		body.own_contact_limit = limit
		PhysicsServer3D.body_set_max_contacts_reported(body.rid, MAX_POINTS)


## A pair's row has the sum of its points' normal impulses, and its deepest point.
func _add_solved(body: Body) -> void:
	var state: PhysicsDirectBodyState3D = body.state
	var rid: RID = RID()
	var other: Body = null
	var a: int = -1
	var b: int = -1
	var row: int = -1
	for point: int in state.get_contact_count():
		var touched: RID = state.get_contact_collider(point)
		if touched != rid:
			rid = touched
			other = _tracker.by_rid.get(rid)
			if other == null:
				other = _tracker.find(rid)
		if other == null:
			continue
		var own_id: int = body.only_id if body.only_id >= 0 else body.id_at(body.rid, state.get_contact_local_shape(point))
		var other_id: int = other.only_id if other.only_id >= 0 else other.id_at(rid, state.get_contact_collider_shape(point))
		if own_id != a or other_id != b:
			a = own_id
			b = other_id
			row = _row_of(a, b)
		if row < 0:
			continue
		var normal: Vector3 = state.get_contact_local_normal(point)
		var position: Vector3 = state.get_contact_collider_position(point)
		var depth: float = (position - state.get_contact_local_position(point)).dot(normal)
		_impulses[row] += absf(state.get_contact_impulse(point).dot(normal))
		if not depth <= _depths[row]:
			_points[row] = position
			_normals[row] = normal
			_depths[row] = depth


## Returns a pair's row. It is -1 if a collider is unknown, or if the other side has reported the pair.
func _row_of(a: int, b: int) -> int:
	if a < 0 or b < 0 or a == b:
		return -1
	var row: int = _rows.get_or_add(a << 32 | b if a < b else b << 32 | a, _a.size())
	if row < _a.size():
		return row if _a[row] == a else -1
	_a.append(a)
	_b.append(b)
	_points.append(UNKNOWN)
	_normals.append(UNKNOWN)
	_depths.append(NAN)
	_impulses.append(0)
	return row


func _add_slides(body: NodeBody) -> void:
	for slide: int in body.character.get_slide_collision_count():
		var hit: KinematicCollision3D = body.character.get_slide_collision(slide)
		for point: int in hit.get_collision_count():
			var own_id: int = body.only_id
			for collider: Body.Collider in body.colliders:
				if own_id < 0 and collider.node == hit.get_local_shape(point):
					own_id = collider.id
			var row: int = _row_of(own_id, _tracker.id_at(hit.get_collider_rid(point), hit.get_collider_shape_index(point)))
			if row >= 0:
				_points[row] = hit.get_position(point)
				_normals[row] = hit.get_normal(point)
				_impulses[row] = NAN


## An area lists nodes. Where either side has several shapes, a query tells which of them overlap.
func _add_overlaps(body: NodeBody) -> void:
	if not body.area.monitoring or not (body.area.has_overlapping_bodies() or body.area.has_overlapping_areas()):
		return
	var compounds: Array[Body] = []
	var nodes: Array[Node3D] = body.area.get_overlapping_bodies()
	nodes.append_array(body.area.get_overlapping_areas())
	for node: Node3D in nodes:
		var other: Body = _tracker.by_node.get(node.get_instance_id())
		if other != null and other.only_id >= 0 and body.only_id >= 0:
			_add_overlap(body.only_id, other.only_id)
		elif other != null:
			compounds.append(other)
	if compounds.is_empty():
		return
	for collider: Body.Collider in body.colliders:
		_overlap.shape_rid = collider.shape
		_overlap.transform = body.last_transform * collider.local
		_overlap.collision_mask = body.area.collision_mask
		for hit: Dictionary in _tracker.world.direct_space_state.intersect_shape(_overlap, MAX_OVERLAPS):
			if compounds.has(_tracker.find(hit["rid"])):
				_add_overlap(collider.id, _tracker.id_at(hit["rid"], hit["shape"]))


func _add_overlap(area_id: int, other_id: int) -> void:
	_row_of(other_id, area_id)
