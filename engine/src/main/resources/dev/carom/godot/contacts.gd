## Gathers a tick's contacts, one row for each pair of colliders: those of dynamic bodies, characters' slides and areas.
extends RefCounted

const Body := preload("body.gd")
const NodeBody := preload("node_body.gd")
const TickLine := preload("tick_line.gd")
const Tracker := preload("tracker.gd")

## For each dynamic body. Godot keeps the deepest.
const MAX_POINTS: int = 64
const MAX_OVERLAPS: int = 256
const UNKNOWN: Vector3 = Vector3(NAN, NAN, NAN)


class Columns:
	var a: PackedInt32Array = []
	var b: PackedInt32Array = []
	var points: PackedVector3Array = []
	var normals: PackedVector3Array = []
	var depths: PackedFloat32Array = []
	var impulses: PackedFloat32Array = []


var _tracker: Tracker
var _line: TickLine
var _now: Columns = Columns.new()
## The ids of the dynamic bodies that have one shape and report all their contacts. Of two, the lower id adds the pair.
var _simple: Dictionary[RID, int] = {}
var _revision: int = -1
var _rows: Dictionary[int, int] = {}
var _overlap: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()


func _init(tracker: Tracker, line: TickLine) -> void:
	_line = line
	_tracker = tracker
	_overlap.collide_with_areas = true


## Returns the columns of packedContacts.
func gather() -> Dictionary:
	var last: Columns = _now
	_now = Columns.new()
	_rows.clear()
	if _revision != _tracker.revision:
		_revision = _tracker.revision
		_watch_dynamics()
	var has_sleepers: bool = _add_solved()
	for body: Body in _tracker.sensors:
		if body.node is Area3D:
			_add_overlaps(body as NodeBody)
		else:
			_add_slides(body as NodeBody)
	if has_sleepers:
		_keep_sleeping(last)
	return {
		"a": _now.a.to_byte_array(),
		"b": _now.b.to_byte_array(),
		"points": _now.points.to_byte_array(),
		"normals": _now.normals.to_byte_array(),
		"depths": _now.depths.to_byte_array(),
		"impulses": _now.impulses.to_byte_array(),
	}


## Jolt Physics reports nothing of a body that sleeps, so that keeps its last contacts with whatever stands still.
func _keep_sleeping(last: Columns) -> void:
	var owners: Dictionary[int, Body] = _tracker.by_id
	for old: int in last.a.size():
		var a: int = last.a[old]
		var b: int = last.b[old]
		if _line.released.has(a) or _line.released.has(b) or not _sleeps(owners[a]):
			continue
		var other: Body = owners[b]
		if other.node is Area3D or not (other.moving_ticks == 0 or _sleeps(other)):
			continue
		var row: int = _now.a.size()
		if _row_of(a, b) == row:
			_now.points[row] = last.points[old]
			_now.normals[row] = last.normals[old]
			_now.depths[row] = last.depths[old]
			_now.impulses[row] = last.impulses[old]


static func _sleeps(body: Body) -> bool:
	return body.state != null and body.moving_ticks < 2


## A body whose contacts the game watches keeps its limit, since more contacts would mean more signals.
func _watch_dynamics() -> void:
	_simple.clear()
	for body: Body in _tracker.dynamics:
		if body.own_contact_limit < 0 and PhysicsServer3D.body_get_max_contacts_reported(body.rid) == 0:
			if not (body.node is RigidBody3D and (body.node as RigidBody3D).contact_monitor):
				body.own_contact_limit = 0
				PhysicsServer3D.body_set_max_contacts_reported(body.rid, MAX_POINTS)
		if body.own_contact_limit >= 0 and body.only_id >= 0:
			_simple[body.rid] = body.only_id


## Adds the contacts of the bodies that are awake, and returns whether any sleep. This is the hot loop, written out
## for pairs with one shape each. A pair's points come one after another, up to four at a time.
func _add_solved() -> bool:
	var has_sleepers: bool = false
	var rows: Dictionary[int, int] = _rows
	var simple: Dictionary[RID, int] = _simple
	var by_rid: Dictionary[RID, Body] = _tracker.by_rid
	var firsts: PackedInt32Array = _now.a
	var seconds: PackedInt32Array = _now.b
	var points: PackedVector3Array = _now.points
	var normals: PackedVector3Array = _now.normals
	var depths: PackedFloat32Array = _now.depths
	var impulses: PackedFloat32Array = _now.impulses
	for body: Body in _tracker.dynamics:
		var moving_ticks: int = body.moving_ticks
		if moving_ticks < 2:
			has_sleepers = true
			if moving_ticks == 0:
				continue
		var state: PhysicsDirectBodyState3D = body.state
		var a: int = body.only_id
		var count: int = state.get_contact_count()
		var end: int = 0
		while end < count:
			var first: int = end
			var rid: RID = state.get_contact_collider(first)
			var b: int = simple.get(rid, -1)
			var is_others: bool = b >= 0 and b < a
			if b < 0 and by_rid.has(rid):
				b = by_rid[rid].only_id
			end += 1
			if a < 0 or b < 0:
				_add_point(body, rid, first)
				continue
			if first + 3 < count and state.get_contact_collider(first + 3) == rid:
				end = first + 4
			else:
				while end < count and state.get_contact_collider(end) == rid:
					end += 1
			if is_others:
				continue
			if rows.get_or_add(a << 32 | b if a < b else b << 32 | a, firsts.size()) < firsts.size():
				for point: int in range(first, end):
					_add_point(body, rid, point)
				continue
			var normal: Vector3 = state.get_contact_local_normal(first)
			var impulse: Vector3 = Vector3.ZERO
			var deepest: Vector3 = Vector3.ZERO
			var most: float = -INF
			for point: int in range(first, end):
				impulse += state.get_contact_impulse(point)
				var position: Vector3 = state.get_contact_collider_position(point)
				var depth: float = normal.dot(position - state.get_contact_local_position(point))
				if depth > most:
					most = depth
					deepest = position
			firsts.append(a)
			seconds.append(b)
			points.append(deepest)
			normals.append(normal)
			depths.append(most)
			impulses.append(absf(normal.dot(impulse)))
	return has_sleepers


## A pair's row has the sum of its points' normal impulses, and its deepest point.
func _add_point(body: Body, other: RID, point: int) -> void:
	var state: PhysicsDirectBodyState3D = body.state
	var own_id: int = body.id_at(body.rid, state.get_contact_local_shape(point))
	var row: int = _row_of(own_id, _tracker.id_at(other, state.get_contact_collider_shape(point)))
	if row < 0:
		return
	var normal: Vector3 = state.get_contact_local_normal(point)
	var position: Vector3 = state.get_contact_collider_position(point)
	var depth: float = normal.dot(position - state.get_contact_local_position(point))
	_now.impulses[row] += absf(normal.dot(state.get_contact_impulse(point)))
	if not depth <= _now.depths[row]:
		_now.points[row] = position
		_now.normals[row] = normal
		_now.depths[row] = depth


## Returns a pair's row, which it adds if need be. It is -1 if a collider is unknown, or if the other side has reported the pair.
func _row_of(a: int, b: int) -> int:
	if a < 0 or b < 0 or a == b:
		return -1
	var row: int = _rows.get_or_add(a << 32 | b if a < b else b << 32 | a, _now.a.size())
	if row < _now.a.size():
		return row if _now.a[row] == a else -1
	_now.a.append(a)
	_now.b.append(b)
	_now.points.append(UNKNOWN)
	_now.normals.append(UNKNOWN)
	_now.depths.append(NAN)
	_now.impulses.append(0)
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
				_now.points[row] = hit.get_position(point)
				_now.normals[row] = hit.get_normal(point)
				_now.impulses[row] = NAN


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
			_row_of(other.only_id, body.only_id)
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
				_row_of(_tracker.id_at(hit["rid"], hit["shape"]), collider.id)
