# Times frames of 500 boxes that never sleep: with Godot's physics off, with it on, and with the add-on sending too.
# The script run, beside it, makes a project for it.
extends SceneTree

const BOXES: int = 500
const LAYERS: int = 5
const ROUNDS: int = 5
const FRAMES: int = 60

var _server: TCPServer = TCPServer.new()
var _listener: StreamPeerTCP = null


func _initialize() -> void:
	_server.listen(0, "127.0.0.1")
	var port: int = _server.get_local_port()
	_server.stop()
	OS.set_environment("CAROM_PORT", str(port))
	_add(StaticBody3D.new(), Vector3(0, -0.5, 0), Vector3(100, 1, 100))
	for box: int in BOXES:
		var body: RigidBody3D = RigidBody3D.new()
		body.can_sleep = false
		@warning_ignore("integer_division")
		var column: int = box / LAYERS
		@warning_ignore("integer_division")
		_add(body, Vector3(column % 10 * 1.5, 0.5 + box % LAYERS * 1.05, column / 10 * 1.5), Vector3.ONE)
	await _time(120)
	var times: Array[Array] = [[], [], []]
	for _round: int in ROUNDS:
		PhysicsServer3D.set_active(false)
		times[0].append_array(await _time(FRAMES))
		PhysicsServer3D.set_active(true)
		times[1].append_array(await _time(FRAMES))
		_server.listen(port, "127.0.0.1")
		while not _server.is_connection_available():
			await physics_frame
		_listener = _server.take_connection()
		await _time(10)
		times[2].append_array(await _time(FRAMES))
		_server.stop()
		_listener = null
		await _time(10)
	var step: float = _median(times[1]) - _median(times[0])
	var added: float = _median(times[2]) - _median(times[1])
	print("%s: a step takes %.2f ms, and sending adds %.2f ms, or %.2f steps"
			% [ProjectSettings.get_setting("physics/3d/physics_engine"), step, added, added / step])
	quit()


func _add(body: PhysicsBody3D, position: Vector3, size: Vector3) -> void:
	var shape: CollisionShape3D = CollisionShape3D.new()
	shape.shape = BoxShape3D.new()
	shape.shape.set(&"size", size)
	body.add_child(shape)
	body.position = position
	root.add_child(body)


func _time(frames: int) -> Array[float]:
	var milliseconds: Array[float] = []
	for _frame: int in frames:
		if _listener != null:
			_listener.get_partial_data(_listener.get_available_bytes())
		var start: int = Time.get_ticks_usec()
		await physics_frame
		milliseconds.append((Time.get_ticks_usec() - start) / 1000.0)
	return milliseconds


static func _median(values: Array) -> float:
	values.sort()
	return values[values.size() >> 1]
