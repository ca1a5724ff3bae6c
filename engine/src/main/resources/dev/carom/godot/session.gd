## One listener's stream, from its hello to its end: it sends each tick, and obeys pause, step, resume and set.
extends RefCounted

const Body := preload("body.gd")
const Contacts := preload("contacts.gd")
const Edits := preload("edits.gd")
const Joints := preload("joints.gd")
const Json := preload("json.gd")
const Link := preload("link.gd")
const Queries := preload("queries.gd")
const TickLine := preload("tick_line.gd")
const Tracker := preload("tracker.gd")

const PAUSE_POLL_MILLISECONDS: int = 5
const JOLT_NOTE: String = ("Watching contacts can change the result slightly under Jolt Physics, and impulses are estimates."
		+ " Set CAROM_CONTACTS=0 to leave contacts out.")

var _tree: SceneTree
var _link: Link
var _line: TickLine = TickLine.new()
var _tracker: Tracker
var _joints: Joints
var _queries: Queries
var _contacts: Contacts = null
var _tick: int = -1
var _dropped: int = 0
var _has_warned: bool = false
var _is_paused: bool = false
## The ticks that a paused game has been asked to run.
var _steps: int = 0


func _init(target: RefCounted, tree: SceneTree, joint_frames: Dictionary) -> void:
	_tree = tree
	_link = Link.new(target)
	_tracker = Tracker.new(_line)
	_joints = Joints.new(_tracker, _line, joint_frames)
	_queries = Queries.new(_tracker, _line)
	if OS.get_environment("CAROM_CONTACTS") != "0":
		_contacts = Contacts.new(_tracker, _line)
	for node: Node in tree.root.find_children("*", "Node3D", true, false):
		if node.is_inside_tree():
			_on_node_added(node)
	tree.node_added.connect(_on_node_added)
	tree.node_removed.connect(_on_node_removed)
	tree.node_renamed.connect(_tracker.node_renamed)


## Sends a tick, and waits for as long as Carom pauses the game. Returns whether the listener is still there.
func tick(world: World3D) -> bool:
	_tracker.use_world(world)
	if _tick < 0:
		_tick = Engine.get_physics_frames()
		_link.send(JSON.stringify({"hello": _hello(world)}).to_utf8_buffer())
	_obey()
	if _tree.paused:
		_drop()
	elif _link.is_behind():
		_drop()
		_tick += 1
		_dropped += 1
		if not _has_warned:
			_has_warned = true
			print("Carom: the listener is too slow, so ticks are dropped.")
	else:
		_tracker.refresh()
		_tracker.add_poses((1 + _dropped) * Engine.time_scale / Engine.physics_ticks_per_second if Engine.time_scale > 0 else INF)
		_send(false)
		_wait()
		_line.clear()
		_queries.clear()
		_tick += 1
		_dropped = 0
	return _link.is_open()


func close() -> void:
	for body: Body in _tracker.bodies:
		_tracker.restore_contact_limit(body)
	_link.close()


func output(key: String, item: Variant) -> void:
	_line.output(key, Json.plain(item))


func plot(series: String, value: float) -> void:
	_line.plot(series, value)


func report_ray(query_name: String, query: PhysicsRayQueryParameters3D, result: Dictionary) -> void:
	_queries.report_ray(query_name, query, result)


func report_shape(query_name: String, query: PhysicsShapeQueryParameters3D, results: Array[Dictionary]) -> void:
	_queries.report_shape(query_name, query, results)


func _hello(world: World3D) -> Dictionary:
	var is_jolt: bool = _tracker.is_jolt()
	var strength: float = PhysicsServer3D.area_get_param(world.space, PhysicsServer3D.AREA_PARAM_GRAVITY)
	var down: Vector3 = PhysicsServer3D.area_get_param(world.space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR)
	var layer_names: Dictionary[String, String] = {}
	for layer: int in range(1, 33):
		var layer_name: String = ProjectSettings.get_setting("layer_names/3d_physics/layer_%d" % layer, "")
		if not layer_name.is_empty():
			layer_names[str(layer)] = Json.text(layer_name)
	var version: Dictionary = Engine.get_version_info()
	var hello: Dictionary = {
		"protocol": 1,
		"engine": "Godot %d.%d, %s" % [version["major"], version["minor"], "Jolt Physics" if is_jolt else "Godot Physics"],
		"name": Json.text(ProjectSettings.get_setting("application/config/name", "")),
		"tickRate": Engine.physics_ticks_per_second,
		"filter": "mover",
		"gravity": Json.vector(down * strength, 1e5),
		"layerNames": layer_names,
		"controls": ["pause", "step", "resume", "set"] if _link.takes_commands() else [],
	}
	if is_jolt and _contacts != null:
		hello["estimated"] = ["impulse"]
		print("Carom: " + JOLT_NOTE)
		_line.output("log", JOLT_NOTE)
	return hello


func _send(is_repeat: bool) -> void:
	if _contacts != null:
		_line.observed["packedContacts"] = _contacts.gather()
	_line.observed["queries"] = _queries.gather()
	_joints.update(is_repeat)
	_link.send(_line.encode(_tick, _dropped))


func _drop() -> void:
	_line.drop()
	_queries.clear()


## Holds the main thread, as a breakpoint does, so that a pause changes nothing in the game.
func _wait() -> void:
	_steps = maxi(_steps - 1, 0)
	while _is_paused and _steps == 0 and _link.is_open():
		OS.delay_msec(PAUSE_POLL_MILLISECONDS)
		DisplayServer.force_process_and_drop_events()
		if _obey():
			_line.clear_poses()
			_tracker.repeat_poses()
			_send(true)
			if DisplayServer.get_name() != "headless":
				RenderingServer.force_draw()


## Returns whether a command edited the game.
func _obey() -> bool:
	var has_edited: bool = false
	for command: Dictionary in _link.poll():
		if command.has("pause") or command.has("resume"):
			_is_paused = command.has("pause")
			_steps = 0
		if command.get("step") is float:
			_is_paused = true
			_steps += clampi(command["step"], 0, 1 << 30)
		if command.has("error"):
			printerr("Carom has ended the stream: %s" % [command["error"]])
		if command.get("set") is Dictionary:
			_edit(command["set"])
			has_edited = true
	return has_edited


func _edit(entry: Dictionary) -> void:
	var edited: String = str(entry.get("name"))
	var problem: String = "the game has no collider of that name"
	var body: Body = _tracker.by_id.get(_line.id_of(edited))
	if body != null and body.order >= 0 and body.exists():
		# The game may have replaced the shape since it was last compared.
		_tracker.describe(body)
		var collider: Body.Collider = body.collider_of(_line.id_of(edited))
		if collider != null:
			problem = Edits.apply(entry, body, collider)
		_tracker.describe_edited(body)
		# Jolt Physics would leave what slept on it in the air.
		for other: Body in _tracker.dynamics:
			if other.exists():
				PhysicsServer3D.body_set_state(other.rid, PhysicsServer3D.BODY_STATE_SLEEPING, false)
	if not problem.is_empty():
		output("log", "%s was not changed as asked: %s." % [edited, problem])


func _on_node_added(node: Node) -> void:
	if node is Node3D:
		_tracker.node_added(node)
		_joints.node_added(node)
		_queries.node_added(node)


func _on_node_removed(node: Node) -> void:
	if node is Node3D:
		_tracker.node_removed(node)
		_joints.node_removed(node)
		_queries.node_removed(node)
