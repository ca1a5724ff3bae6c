## Follows a world's bodies as they come, change, move and go.
extends RefCounted

const Body := preload("body.gd")
const Csg := preload("csg.gd")
const Entries := preload("entries.gd")
const Grid := preload("grid_map.gd")
const NodeBody := preload("node_body.gd")
const TickLine := preload("tick_line.gd")

## Godot has no signal for a changed layer or a disabled shape, so each tick compares this many bodies, in turn.
const AUDITS_PER_TICK: int = 32
## Once a tick has this many triangles, further bodies wait for the next, so that its line stays within the limit.
const TRIANGLES_PER_TICK: int = 200_000
## Bodies with no node are searched for this often, within this distance of the origin.
const SEARCH_TICKS: int = 30
const SEARCH_RADIUS: float = 10_000
const SEARCH_RESULTS: int = 4096

var bodies: Array[Body] = []
## The dynamic bodies that have colliders.
var dynamics: Array[Body] = []
## The areas and characters that have colliders.
var sensors: Array[Body] = []
var by_rid: Dictionary[RID, Body] = {}
## By a collider's id.
var by_id: Dictionary[int, Body] = {}
var by_node: Dictionary[int, Body] = {}
## Counts the times that colliders came or went.
var revision: int = 0
var world: World3D

var _line: TickLine
var _others: Array[Body] = []
var _sorted_revision: int = -1
var _dirty: Dictionary[Body, bool] = {}
var _gone: Array[Body] = []
var _nodeless: Array[Body] = []
var _next_audit: int = 0
var _ticks: int = 0
var _triangles: int = 0
var _search: PhysicsShapeQueryParameters3D = PhysicsShapeQueryParameters3D.new()


func _init(line: TickLine) -> void:
	_line = line
	var sphere: SphereShape3D = SphereShape3D.new()
	sphere.radius = SEARCH_RADIUS
	_search.shape = sphere


## Returns the name that an import gives: the path below the scene's root. An autoload's nodes start with its name.
static func path_of(node: Node) -> String:
	var path: NodePath = node.get_path()
	var is_whole: bool = path.get_name_count() <= 2 or ProjectSettings.has_setting("autoload/" + path.get_name(1))
	return String(path.slice(1 if is_whole else 2))


func use_world(its_world: World3D) -> void:
	if its_world != world:
		world = its_world
		for body: Body in bodies:
			body.mark_dirty()


func is_jolt() -> bool:
	return world.direct_space_state.get_class().contains("Jolt")


func node_added(node: Node) -> void:
	var body: Body = null
	if node is CollisionObject3D:
		body = NodeBody.new(node as CollisionObject3D)
	elif node is GridMap:
		body = Grid.new(node as GridMap)
	elif node is CSGShape3D:
		body = Csg.new(node as CSGShape3D)
	else:
		_shape_changed(node)
		return
	by_node[node.get_instance_id()] = body
	_add(body)


func node_removed(node: Node) -> void:
	var body: Body = by_node.get(node.get_instance_id())
	if body == null:
		_shape_changed(node)
	else:
		by_node.erase(node.get_instance_id())
		_remove(body)


func node_renamed(node: Node) -> void:
	_shape_changed(node)
	for body: Body in by_node.values():
		if body.node == node or node.is_ancestor_of(body.node):
			body.mark_dirty()


## Returns the body of a contact or a hit, and starts following one that has no node. It is null if that is gone.
func find(rid: RID) -> Body:
	var body: Body = by_rid.get(rid)
	if body != null or PhysicsServer3D.body_get_direct_state(rid) == null:
		return body
	var owner_id: int = PhysicsServer3D.body_get_object_instance_id(rid)
	body = by_node.get(owner_id)
	if body is Grid or body is Csg:
		by_rid[rid] = body
		return body
	var owner: Node = instance_from_id(owner_id) as Node
	body = Body.new()
	body.rid = rid
	body.path = "%s/Body" % path_of(owner) if owner != null and owner.is_inside_tree() else "Body"
	body.path += " #%d" % (rid.get_id() & 0xFFFFFFFF)
	_nodeless.append(body)
	_add(body)
	describe(body)
	return body


## Returns the id of a shape that a contact or a query names, or -1.
func id_at(rid: RID, shape: int) -> int:
	var body: Body = find(rid)
	return -1 if body == null else body.id_at(rid, shape)


## Sends what came, went and changed since the last tick.
func refresh() -> void:
	_triangles = 0
	for body: Body in _nodeless.duplicate():
		if not body.exists():
			_nodeless.erase(body)
			_remove(body)
	for body: Body in _gone:
		for collider: Body.Collider in body.colliders:
			_line.release(collider.id)
			by_id.erase(collider.id)
		body.colliders = []
		revision += 1
	_gone.clear()
	for _audit: int in mini(AUDITS_PER_TICK, bodies.size()):
		_next_audit = (_next_audit + 1) % bodies.size()
		var body: Body = bodies[_next_audit]
		if not _dirty.has(body) and body.fingerprint() != body.described:
			body.mark_dirty()
	for body: Body in _dirty.keys():
		if _triangles < TRIANGLES_PER_TICK:
			describe(body)
	if _ticks % SEARCH_TICKS == 0:
		_search_for_nodeless()
	_ticks += 1


## Sends the poses of what moved in a tick of this length.
func add_poses(seconds: float) -> void:
	_sort()
	for body: Body in _others:
		var now: Transform3D = body.node.global_transform if body.node != null else body.transform()
		if now != body.last_transform or body.moving_ticks > 0:
			_follow_script(body, now, seconds)
			_add_colliders(body)
	_add_dynamic_poses()


## Sends the last pose of all that may have moved, for a tick that replaces the one of its number.
func repeat_poses() -> void:
	for body: Body in bodies:
		if body.state != null:
			body.velocity = body.state.linear_velocity
			body.spin = body.state.angular_velocity
		if body.kind != Body.Kind.STATIC or body.moving_ticks > 0:
			_add_colliders(body)


func describe(body: Body) -> void:
	if body.node != null:
		body.path = path_of(body.node)
	var is_new: bool = body.described.is_empty()
	_triangles += Entries.update(body, body.space() == world.space, _line)
	body.described = body.fingerprint()
	_dirty.erase(body)
	for collider: Body.Collider in body.colliders:
		by_id[collider.id] = body
	var is_simulated: bool = body.kind == Body.Kind.DYNAMIC and not body.colliders.is_empty()
	body.state = PhysicsServer3D.body_get_direct_state(body.rid) if is_simulated else null
	if is_new or is_simulated:
		body.last_transform = body.transform()
	if is_simulated:
		body.moving_ticks = 1
	body.centred_id = body.only_id if body.only_id >= 0 and body.colliders[0].local == Transform3D.IDENTITY else -1
	revision += 1


## Brings the lists by kind up to date.
func _sort() -> void:
	if _sorted_revision != revision:
		_sorted_revision = revision
		dynamics = []
		sensors = []
		_others = []
		for body: Body in bodies:
			if body.state != null:
				dynamics.append(body)
			elif not body.colliders.is_empty():
				_others.append(body)
				if body.node is Area3D or body.node is CharacterBody3D:
					sensors.append(body)


## This is the hot loop. In GDScript a call or another object's member costs as much as ten operations on locals.
func _add_dynamic_poses() -> void:
	var ids: PackedInt32Array = _line.pose_ids
	var positions: PackedVector3Array = _line.positions
	var rotations: PackedVector4Array = _line.rotations
	var linear: PackedVector3Array = _line.linear
	var angular: PackedVector3Array = _line.angular
	for body: Body in dynamics:
		var state: PhysicsDirectBodyState3D = body.state
		var now: Transform3D = state.get_transform()
		if not state.is_sleeping():
			body.moving_ticks = 2
		elif body.moving_ticks > 0 or now != body.last_transform:
			body.moving_ticks = 1 if body.moving_ticks == 2 else 0
		else:
			continue
		body.last_transform = now
		var id: int = body.centred_id
		if id >= 0 and now.is_finite():
			var turn: Quaternion = now.basis.get_rotation_quaternion()
			ids.append(id)
			positions.append(now.origin)
			rotations.append(Vector4(turn.x, turn.y, turn.z, turn.w))
			linear.append(state.get_linear_velocity())
			angular.append(state.get_angular_velocity())
		else:
			body.velocity = state.get_linear_velocity()
			body.spin = state.get_angular_velocity()
			_add_colliders(body)


func _add_colliders(body: Body) -> void:
	for collider: Body.Collider in body.colliders:
		_line.add_pose(collider.id, body.last_transform * collider.local, body.velocity, body.spin)


## Takes in an edit, and the moves of the bodies below that node, as jumps with no velocity.
func describe_edited(edited: Body) -> void:
	for body: Body in bodies:
		if body == edited or (edited.node != null and body.node != null and edited.node.is_ancestor_of(body.node)):
			describe(body)
			body.last_transform = body.transform()
	_sort()


## Derives the velocities of a body that the solver does not move.
func _follow_script(body: Body, now: Transform3D, seconds: float) -> void:
	var turn: Quaternion = Body.Json.quaternion(now.basis) * Body.Json.quaternion(body.last_transform.basis).inverse()
	var half_turn: Vector3 = Vector3(turn.x, turn.y, turn.z) * (-1 if turn.w < 0 else 1)
	body.velocity = (now.origin - body.last_transform.origin) / seconds
	body.spin = half_turn.normalized() * 2 * asin(minf(half_turn.length(), 1)) / seconds
	body.moving_ticks = 0 if now == body.last_transform else body.moving_ticks + 1
	body.last_transform = now
	if body.kind == Body.Kind.STATIC and body.moving_ticks > 1:
		body.is_animated = true
		describe(body)


func _add(body: Body) -> void:
	body.order = bodies.size()
	bodies.append(body)
	body.changed.connect(_on_changed.bind(weakref(body)))
	body.mark_dirty()
	if body.rid.is_valid():
		by_rid[body.rid] = body


func _remove(body: Body) -> void:
	var last: Body = bodies.pop_back()
	if last != body:
		last.order = body.order
		bodies[body.order] = last
	if body.rid.is_valid():
		by_rid.erase(body.rid)
	else:
		for rid: RID in by_rid.keys():
			if by_rid[rid] == body:
				by_rid.erase(rid)
	restore_contact_limit(body)
	body.state = null
	body.order = -1
	_dirty.erase(body)
	_gone.append(body)


func restore_contact_limit(body: Body) -> void:
	if body.own_contact_limit >= 0 and body.exists():
		PhysicsServer3D.body_set_max_contacts_reported(body.rid, body.own_contact_limit)
	body.own_contact_limit = -1


func _on_changed(reference: WeakRef) -> void:
	var body: Body = reference.get_ref()
	if body.order >= 0:
		_dirty[body] = true


func _shape_changed(node: Node) -> void:
	if (node is CollisionShape3D or node is CollisionPolygon3D) and node.get_parent() != null:
		var body: Body = by_node.get(node.get_parent().get_instance_id())
		if body != null:
			body.mark_dirty()


func _search_for_nodeless() -> void:
	_search.exclude = by_rid.keys()
	for hit: Dictionary in world.direct_space_state.intersect_shape(_search, SEARCH_RESULTS):
		find(hit["rid"])
