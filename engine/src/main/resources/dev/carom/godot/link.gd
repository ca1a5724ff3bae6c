## Delivers lines to a socket without ever waiting for it, or to a file, and reads the listener's commands.
extends RefCounted

## With more than this unsent, the listener counts as slow and ticks are dropped.
const MAX_BACKLOG_BYTES: int = 16 << 20
const MAX_COMMAND_BYTES: int = 64 << 20
const CHUNK_BYTES: int = 1 << 18
const CLOSE_MILLISECONDS: int = 2000
const NEWLINE: int = 10

var _peer: StreamPeerTCP
var _file: FileAccess
var _unsent: Array[PackedByteArray] = []
var _backlog: int = 0
var _received: PackedByteArray = []


## The target is a connected StreamPeerTCP or a FileAccess.
func _init(target: RefCounted) -> void:
	_peer = target as StreamPeerTCP
	_file = target as FileAccess
	if _peer != null:
		_peer.set_no_delay(true)


func takes_commands() -> bool:
	return _peer != null


func is_open() -> bool:
	return _file != null or (_peer != null and _peer.get_status() == StreamPeerTCP.STATUS_CONNECTED)


func is_behind() -> bool:
	return _backlog > MAX_BACKLOG_BYTES


func send(bytes: PackedByteArray) -> void:
	bytes.append(NEWLINE)
	if _file != null:
		if _file.store_buffer(bytes):
			_file.flush()
		else:
			printerr("Carom: cannot write to %s any more." % _file.get_path())
			_file = null
		return
	for start: int in range(0, bytes.size(), CHUNK_BYTES):
		_unsent.append(bytes.slice(start, start + CHUNK_BYTES))
	_backlog += bytes.size()
	_flush()


## Sends what the socket has room for, and returns the commands that have come.
func poll() -> Array[Dictionary]:
	var commands: Array[Dictionary] = []
	if _peer == null:
		return commands
	_peer.poll()
	_flush()
	if not is_open() or _peer.get_available_bytes() <= 0:
		return commands
	var searched: int = _received.size()
	var data: PackedByteArray = _peer.get_partial_data(_peer.get_available_bytes())[1]
	_received.append_array(data)
	var end: int = _received.find(NEWLINE, searched)
	while end >= 0:
		var json: JSON = JSON.new()
		if json.parse(_received.slice(0, end).get_string_from_utf8()) == OK and json.data is Dictionary:
			commands.append(json.data)
		_received = _received.slice(end + 1)
		end = _received.find(NEWLINE)
	if _received.size() > MAX_COMMAND_BYTES:
		_peer.disconnect_from_host()
	return commands


## Gives the listener a moment to take the last ticks.
func close() -> void:
	var deadline: int = Time.get_ticks_msec() + CLOSE_MILLISECONDS
	while _backlog > 0 and is_open() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(1)
		poll()
	if _peer != null:
		_peer.disconnect_from_host()
	_file = null


func _flush() -> void:
	while is_open() and not _unsent.is_empty():
		var sent: int = _peer.put_partial_data(_unsent[0])[1]
		_backlog -= sent
		if sent < _unsent[0].size():
			_unsent[0] = _unsent[0].slice(sent)
			return
		_unsent.pop_front()
