## The autoload Carom. It streams the game's 3D physics to the Carom debugger, and lets scripts draw, log and plot there.
##
## Call it on the main thread. A call belongs to the next tick that is sent, and does nothing while nobody listens.
## In a release export it never connects, and loads no other script of the add-on.
extends Node

const DEFAULT_PORT: int = 7461
const RETRY_SECONDS: float = 1.0
const OLDEST_GODOT: int = 0x040400

## The world to stream, if the game is not in the root viewport's.
var world: World3D = null

var _session: RefCounted = null
var _peer: StreamPeerTCP = null
var _port: int = DEFAULT_PORT
var _retry: Timer = null
## By a joint's instance id: its frame in each of its bodies. Godot cannot be asked for those later.
var _joint_frames: Dictionary = {}


func _ready() -> void:
	set_physics_process(false)
	if not OS.is_debug_build():
		return
	if Engine.get_version_info()["hex"] < OLDEST_GODOT:
		printerr("Carom: the add-on needs Godot 4.4 or later.")
		return
	process_mode = PROCESS_MODE_ALWAYS
	# Last, so that a tick has what the game's scripts did in it.
	process_physics_priority = 0x7FFFFFFF
	get_tree().node_added.connect(_on_node_added)
	for joint: Node in get_tree().root.find_children("*", "Joint3D", true, false):
		_on_node_added(joint)
	var path: String = OS.get_environment("CAROM_FILE")
	if path.is_empty():
		_start_connecting()
	else:
		_start_file(path)


func _exit_tree() -> void:
	_stop()


func _physics_process(_delta: float) -> void:
	if _session == null:
		_poll_connection()
	if _session != null and not _session.call(&"tick", world if world != null else get_tree().root.find_world_3d()):
		_stop()


## Tells whether anything listens, so that a script can skip work that only serves the debugger.
func is_enabled() -> bool:
	return _session != null


## Draws a line for one tick. A channel names a group of drawings that the window can hide.
func line(channel: String, from: Vector3, to: Vector3, color: Color = Color.WHITE) -> void:
	if _session != null:
		_draw("line", channel, color, {"from": from, "to": to})


func arrow(channel: String, from: Vector3, to: Vector3, color: Color = Color.WHITE) -> void:
	if _session != null:
		_draw("arrow", channel, color, {"from": from, "to": to})


func sphere(channel: String, center: Vector3, radius: float, color: Color = Color.WHITE) -> void:
	if _session != null:
		_draw("sphere", channel, color, {"at": center, "radius": radius})


## Draws a capsule by the centres of its two caps.
func capsule(channel: String, from: Vector3, to: Vector3, radius: float, color: Color = Color.WHITE) -> void:
	if _session != null:
		_draw("capsule", channel, color, {"from": from, "to": to, "radius": radius})


func box(channel: String, at: Transform3D, size: Vector3, color: Color = Color.WHITE) -> void:
	if _session != null:
		var half: Vector3 = (size * at.basis.get_scale()).abs() / 2
		_draw("box", channel, color, {"at": at.origin, "rotation": at.basis, "halfExtents": half})


func label(channel: String, at: Vector3, text: String, color: Color = Color.WHITE) -> void:
	if _session != null:
		_draw("label", channel, color, {"at": at, "text": text})


func log_line(text: String) -> void:
	if _session != null:
		_session.call(&"output", "log", text)


func plot(series: String, value: float) -> void:
	if _session != null:
		_session.call(&"plot", series, value)


## Puts a mark on the timeline.
func mark(text: String) -> void:
	if _session != null:
		_session.call(&"output", "marks", text)


## Reports a call of intersect_ray, with its result, so that Why? can explain a miss.
func report_ray(query_name: String, query: PhysicsRayQueryParameters3D, result: Dictionary) -> void:
	if _session != null:
		_session.call(&"report_ray", query_name, query, result)


## Reports a call of intersect_shape, with its results. With a motion in the query, it is a sweep.
func report_shape(query_name: String, query: PhysicsShapeQueryParameters3D, results: Array[Dictionary]) -> void:
	if _session != null:
		_session.call(&"report_shape", query_name, query, results)


func _draw(shape: String, channel: String, color: Color, fields: Dictionary) -> void:
	fields.merge({"shape": shape, "channel": channel, "color": "#" + color.to_html(false)})
	_session.call(&"output", "draw", fields)


func _start_connecting() -> void:
	var port: String = OS.get_environment("CAROM_PORT")
	if not port.is_empty():
		_port = port.to_int() if port.is_valid_int() else 0
		if _port < 1 or _port > 65535:
			printerr("Carom: CAROM_PORT must be a number from 1 to 65535, but is \"%s\"." % port)
			return
	_retry = Timer.new()
	_retry.timeout.connect(_connect)
	add_child(_retry)
	_retry.start(RETRY_SECONDS)
	_connect()


func _connect() -> void:
	if _session == null and _peer == null:
		_peer = StreamPeerTCP.new()
		_peer.connect_to_host("127.0.0.1", _port)
		_poll_connection()


func _poll_connection() -> void:
	_peer.poll()
	var status: StreamPeerTCP.Status = _peer.get_status()
	set_physics_process(status == StreamPeerTCP.STATUS_CONNECTING)
	if status == StreamPeerTCP.STATUS_CONNECTED:
		_start(_peer)
	if status != StreamPeerTCP.STATUS_CONNECTING:
		_peer = null


func _start_file(path: String) -> void:
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		printerr("Carom: cannot write CAROM_FILE, %s: %s." % [path, error_string(FileAccess.get_open_error())])
	else:
		_start(file)


func _start(target: RefCounted) -> void:
	var session: GDScript = load("res://addons/carom/session.gd")
	_session = session.new(target, get_tree(), _joint_frames)
	set_physics_process(true)


func _stop() -> void:
	set_physics_process(false)
	if _session != null:
		_session.call(&"close")
		_session = null


func _on_node_added(node: Node) -> void:
	if node is Joint3D:
		_note_frames.call_deferred(node.get_instance_id())


func _note_frames(id: int) -> void:
	var joint: Joint3D = instance_from_id(id) as Joint3D
	if joint == null or not joint.is_inside_tree() or _joint_frames.has(id):
		return
	var frames: Dictionary = {}
	for path: NodePath in [joint.node_a, joint.node_b]:
		var body: PhysicsBody3D = joint.get_node_or_null(path) as PhysicsBody3D
		if body != null:
			frames[body.get_instance_id()] = body.global_transform.affine_inverse() * joint.global_transform
	_joint_frames[id] = frames
	joint.tree_exited.connect(_forget_frames.bind(id), CONNECT_ONE_SHOT)


func _forget_frames(id: int) -> void:
	_joint_frames.erase(id)
