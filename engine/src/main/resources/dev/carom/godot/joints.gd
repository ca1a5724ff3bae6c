## Sends joint nodes, and the joint by which each physical bone hangs from its parent, as the nearest of Carom's kinds.
extends RefCounted

const Body := preload("body.gd")
const Json := preload("json.gd")
const TickLine := preload("tick_line.gd")
const Tracker := preload("tracker.gd")

const AUDITS_PER_TICK: int = 8
const UNSET: float = 1e9
const FREE: Vector2 = Vector2(-UNSET, UNSET)
## By a bone's joint_type.
const TYPES: Array[String] = ["", "PinJoint3D", "ConeTwistJoint3D", "HingeJoint3D", "SliderJoint3D", "Generic6DOFJoint3D"]
const AXES: Array[String] = ["x", "y", "z"]


class Joint:
	var node: Node3D
	var id: int = -1
	var fields: Dictionary = {}
	## The dynamic body that the anchor follows, and the anchor in its axes.
	var a: Body = null
	var local: Transform3D
	var b: Body = null
	## The ids of the bodies' first colliders when it was sent.
	var ends: Vector2i = Vector2i(-1, -1)


var _tracker: Tracker
var _line: TickLine
var _frames: Dictionary
var _joints: Dictionary[int, Joint] = {}
var _added: Array[Joint] = []
var _gone: Array[Joint] = []
var _next_audit: int = 0
var _revision: int = -1


## The frames are those of each joint in its bodies when it entered the tree, by their instance ids.
func _init(tracker: Tracker, line: TickLine, frames: Dictionary) -> void:
	_tracker = tracker
	_line = line
	_frames = frames


func node_added(node: Node) -> void:
	if node is Joint3D or node is PhysicalBone3D:
		var joint: Joint = Joint.new()
		joint.node = node
		_joints[node.get_instance_id()] = joint
		_added.append(joint)


func node_removed(node: Node) -> void:
	var joint: Joint = _joints.get(node.get_instance_id())
	if joint != null:
		_joints.erase(node.get_instance_id())
		_added.erase(joint)
		_gone.append(joint)


## Call it after the bodies are described. With all_poses, it sends those of resting joints too.
func update(all_poses: bool) -> void:
	for joint: Joint in _gone:
		_release(joint)
	_gone.clear()
	var joints: Array[Joint] = _joints.values()
	for _audit: int in mini(AUDITS_PER_TICK, joints.size()):
		_next_audit = (_next_audit + 1) % joints.size()
		_added.append(joints[_next_audit])
	if _revision != _tracker.revision:
		_revision = _tracker.revision
		_added.append_array(joints.filter(_has_other_ends))
	for joint: Joint in _added:
		_describe(joint)
	_added.clear()
	for joint: Joint in joints:
		if joint.id >= 0 and (all_poses or joint.a.moving_ticks > 0):
			_line.add_pose(joint.id, joint.a.last_transform * joint.local, Vector3.ZERO, Vector3.ZERO)


func _has_other_ends(joint: Joint) -> bool:
	return joint.ends != Vector2i(_id_of(joint.a), _id_of(joint.b)) or (joint.id < 0 and _is_dynamic(joint.a))


## A static body stands for the world.
static func _id_of(body: Body) -> int:
	return -1 if body == null or body.colliders.is_empty() or body.kind == Body.Kind.STATIC else body.colliders[0].id


static func _is_dynamic(body: Body) -> bool:
	return _id_of(body) >= 0 and body.kind == Body.Kind.DYNAMIC


func _release(joint: Joint) -> void:
	if joint.id >= 0:
		_line.release(joint.id)
	joint.id = -1
	joint.fields = {}


func _describe(joint: Joint) -> void:
	var bone: PhysicalBone3D = joint.node as PhysicalBone3D
	var node: Joint3D = joint.node as Joint3D
	var base: Body = _body_of(_parent_bone(bone) if bone != null else node.get_node_or_null(node.node_a))
	var moving: Body = _body_of(bone if bone != null else node.get_node_or_null(node.node_b))
	var type: String = TYPES[bone.joint_type] if bone != null else node.get_class()
	if base == null and bone == null:
		base = moving
		moving = null
	var before: Body = joint.a
	var is_forward: bool = _is_dynamic(moving) or bone != null
	joint.a = moving if is_forward else base
	joint.b = base if is_forward else moving
	joint.ends = Vector2i(_id_of(joint.a), _id_of(joint.b))
	if not _is_dynamic(joint.a) or joint.a == joint.b or base == null or TYPES.find(type) <= 0:
		_release(joint)
		return
	var is_godots_b: bool = is_forward or (moving == null and _world_is_body_a())
	var fields: Dictionary = _freedom(joint.node, type, 1 if is_godots_b else -1)
	fields["a"] = _line.name_of(joint.ends.x)
	if joint.ends.y >= 0:
		fields["b"] = _line.name_of(joint.ends.y)
	fields["collide"] = node != null and not node.exclude_nodes_from_collision
	if fields == joint.fields and joint.a == before:
		return
	if joint.id < 0 or joint.a != before:
		joint.local = bone.joint_offset if bone != null else _frame_in(node, joint.a)
	if joint.id < 0:
		joint.id = _line.claim(Tracker.path_of(joint.node) + ("/Joint" if bone != null else ""))
	joint.fields = fields
	_line.put(joint.id, {"LocalTransform": Json.pose(joint.a.last_transform * joint.local), "PhysicsJoint": fields})


## Of a joint with one body, Godot Physics makes that body A, and Jolt Physics by default B.
func _world_is_body_a() -> bool:
	return _tracker.is_jolt() and ProjectSettings.get_setting("physics/jolt_physics_3d/joints/world_node", 0) == 0


func _frame_in(node: Joint3D, body: Body) -> Transform3D:
	var noted: Dictionary = _frames.get(node.get_instance_id(), {})
	return noted.get(body.node.get_instance_id(), body.last_transform.affine_inverse() * node.global_transform)


func _body_of(node: Node) -> Body:
	return null if node == null else _tracker.by_node.get(node.get_instance_id())


## Returns the nearest physical bone above a bone in its skeleton.
static func _parent_bone(bone: PhysicalBone3D) -> PhysicalBone3D:
	var above: Node = bone.get_parent()
	while above != null and above is not Skeleton3D:
		above = above.get_parent()
	var skeleton: Skeleton3D = above as Skeleton3D
	if skeleton == null or bone.get_bone_id() < 0:
		return null
	var physical: Dictionary[int, PhysicalBone3D] = {}
	for sibling: Node in bone.get_parent().get_children():
		if sibling is PhysicalBone3D:
			physical[(sibling as PhysicalBone3D).get_bone_id()] = sibling
	var parent: int = skeleton.get_bone_parent(bone.get_bone_id())
	while parent >= 0 and not physical.has(parent):
		parent = skeleton.get_bone_parent(parent)
	return physical.get(parent) if parent >= 0 else null


## Returns the type, axis and limits. The direction is -1 where Carom's body a is Godot's body A.
## Godot measures angles clockwise, a node in radians and a bone in degrees.
static func _freedom(node: Node3D, type: String, direction: int) -> Dictionary:
	var is_bone: bool = node is PhysicalBone3D
	var degrees: float = 1.0 if is_bone else rad_to_deg(1)
	var prefix: String = "joint_constraints/" if is_bone else ""
	match type:
		"ConeTwistJoint3D":
			var twist: float = node.get(prefix + "twist_span") * degrees
			var fields: Dictionary = _limited("ball", 0, Vector2(-twist, twist) if twist < 179.99 else FREE, 1)
			fields["swing"] = Json.number(snappedf(node.get(prefix + "swing_span") * degrees, 0.001), 0, 180)
			return fields
		"HingeJoint3D":
			var group: String = prefix + "angular_limit_" if is_bone else "angular_limit/"
			var is_limited: bool = node.get(group + ("enabled" if is_bone else "enable"))
			var fields: Dictionary = _limited("hinge", 2, _span(node, group, "", degrees) if is_limited else FREE, -direction)
			if not is_bone and node.get(&"motor/enable"):
				fields["motorSpeed"] = Json.number(-direction * degrees * node.get(&"motor/target_velocity"), -1e7, 1e7)
				fields["motorMax"] = Json.number(node.get(&"motor/max_impulse") * Engine.physics_ticks_per_second, 0, 1e15)
			return fields
		"SliderJoint3D":
			var span: Vector2 = _span(node, prefix + "linear_limit_", "", 1) if is_bone else _span(node, "linear_limit/", "_distance", 1)
			return _limited("slider", 0, span, direction)
		"Generic6DOFJoint3D":
			return _six_axes(node, degrees, direction)
	return {"type": "ball"}


static func _six_axes(node: Node3D, degrees: float, direction: int) -> Dictionary:
	var is_bone: bool = node is PhysicalBone3D
	var spans: Array[Vector2] = []
	for axis: int in 6:
		var motion: String = "linear" if axis < 3 else "angular"
		var group: String = "%s_limit_%s/" % [motion, AXES[axis % 3]]
		var suffix: String = "_distance" if axis < 3 else "_angle"
		if is_bone:
			group = "joint_constraints/%s/%s_limit_" % [AXES[axis % 3], motion]
			suffix = ""
		spans.append(_span(node, group, suffix, 1.0 if axis < 3 else degrees) if node.get(group + "enabled") else FREE)
	var widths: Array = spans.map(func(span: Vector2) -> float: return span.y - span.x)
	var slide: int = widths.find(widths.slice(0, 3).max())
	var turn: int = widths.find(widths.slice(3).max(), 3)
	var turns: int = widths.slice(3).filter(func(width: float) -> bool: return width > 0.05).size()
	if widths[slide] > 0.001 and widths[slide] > deg_to_rad(minf(widths[turn], 360)):
		return _limited("slider", slide, spans[slide], direction)
	if turns < 2:
		return {"type": "fixed"} if turns == 0 else _limited("hinge", turn - 3, spans[turn], -direction)
	# The twist axis is the one that leaves the other two most alike, since one round cone stands for both.
	var twist: int = 0
	for axis: int in 3:
		if absf(widths[3 + (axis + 1) % 3] - widths[3 + (axis + 2) % 3]) < absf(widths[3 + (twist + 1) % 3] - widths[3 + (twist + 2) % 3]):
			twist = axis
	var reach: Vector2 = spans[3 + (twist + 1) % 3].abs().max(spans[3 + (twist + 2) % 3].abs())
	return _limited("ball", twist, spans[3 + twist], -direction).merged({"swing": Json.number(maxf(reach.x, reach.y), 0, 180)})


## A lower limit above the upper one frees the axis.
static func _span(node: Node3D, group: String, suffix: String, unit: float) -> Vector2:
	var lower: float = node.get(group + "lower" + suffix)
	var upper: float = node.get(group + "upper" + suffix)
	return Vector2(lower, upper) * unit if lower <= upper else FREE


static func _limited(type: String, axis: int, span: Vector2, direction: int) -> Dictionary:
	var limits: Vector2 = span if direction > 0 else Vector2(-span.y, -span.x)
	return {
		"type": type,
		"axis": Json.vector(Basis.IDENTITY[axis]),
		"min": Json.number(snappedf(limits.x, 0.0001), -UNSET, UNSET),
		"max": Json.number(snappedf(limits.y, 0.0001), -UNSET, UNSET),
	}
