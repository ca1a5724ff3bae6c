## One tick's line while it is put together, and the names and ids that the listener knows.
extends RefCounted

const Json := preload("json.gd")

## Bounds each list of a game that goes on drawing while no tick is sent.
const MAX_ITEMS: int = 100_000

var pose_ids: PackedInt32Array = []
var positions: PackedVector3Array = []
var rotations: PackedVector4Array = []
var linear: PackedVector3Array = []
var angular: PackedVector3Array = []
## The keys "packedContacts" and "queries", which are made anew when a tick is sent again.
var observed: Dictionary = {}
## The ids that this tick has freed. Each may have a new name already.
var released: Dictionary[int, bool] = {}

var _entries: Dictionary[String, Dictionary] = {}
var _new_ids: Dictionary[String, int] = {}
var _removed: PackedStringArray = []
var _output: Dictionary[String, Array] = {}
var _values: Dictionary[String, float] = {}
var _names: Array[String] = []
var _taken: Dictionary[String, int] = {}
var _free_ids: Array[int] = []


## Returns the id of a new entity. A name that is taken gets a number, as in an import.
func claim(wanted: String) -> int:
	var base: String = Json.text(wanted) if not wanted.strip_edges().is_empty() else "Unnamed"
	var unique: String = base
	var number: int = 1
	while _taken.has(unique):
		number += 1
		unique = "%s %d" % [base, number]
	if _free_ids.is_empty():
		_free_ids.append(_names.size())
		_names.append("")
	var id: int = _free_ids.pop_back()
	_names[id] = unique
	_taken[unique] = id
	_new_ids[unique] = id
	return id


func release(id: int) -> void:
	var gone: String = _names[id]
	_taken.erase(gone)
	_entries.erase(gone)
	_new_ids.erase(gone)
	_removed.append(gone)
	_free_ids.append(id)
	released[id] = true


func name_of(id: int) -> String:
	return _names[id]


## Returns -1 for an unknown name.
func id_of(entity_name: String) -> int:
	return _taken.get(entity_name, -1)


func put(id: int, components: Dictionary) -> void:
	_entries[_names[id]] = {"name": _names[id]}.merged(components)


func add_pose(id: int, transform: Transform3D, velocity: Vector3, spin: Vector3) -> void:
	var turn: Quaternion = Json.quaternion(transform.basis)
	pose_ids.append(id)
	positions.append(transform.origin)
	rotations.append(Vector4(turn.x, turn.y, turn.z, turn.w))
	linear.append(velocity)
	angular.append(spin)


## Adds to the list "draw", "log", "marks" or "queries".
func output(key: String, item: Variant) -> void:
	var items: Array = _output.get_or_add(key, [])
	if items.size() < MAX_ITEMS:
		items.append(item)


func plot(series: String, value: float) -> void:
	if is_finite(value):
		_values[Json.text(series)] = value


func encode(tick: int, dropped: int) -> PackedByteArray:
	var line: Dictionary = {"tick": tick}
	if dropped > 0:
		line["dropped"] = dropped
	var parts: Dictionary = {"removed": _removed, "entities": _entries.values(), "ids": _new_ids, "values": _values}
	parts.merge(_output)
	parts["queries"] = _output.get("queries", []) + observed.get("queries", [])
	for key: String in parts:
		if len(parts[key]) > 0:
			line[key] = parts[key]
	var bytes: PackedByteArray = JSON.stringify(line, "", false).trim_suffix("}").to_utf8_buffer()
	if not pose_ids.is_empty():
		_append_packed(bytes, "packedPoses", {
			"ids": pose_ids.to_byte_array(),
			"positions": positions.to_byte_array(),
			"rotations": rotations.to_byte_array(),
			"linear": linear.to_byte_array(),
			"angular": angular.to_byte_array(),
		})
	if observed.has("packedContacts"):
		_append_packed(bytes, "packedContacts", observed["packedContacts"])
	bytes.append_array("}".to_ascii_buffer())
	return bytes


func clear_poses() -> void:
	pose_ids.clear()
	positions.clear()
	rotations.clear()
	linear.clear()
	angular.clear()


## Forgets what shows for one tick only. Log lines and marks wait for the next tick that is sent.
func drop() -> void:
	_output.erase("draw")
	_output.erase("queries")
	_values.clear()


func clear() -> void:
	clear_poses()
	observed.clear()
	released.clear()
	_entries.clear()
	_new_ids.clear()
	_removed.clear()
	_output.clear()
	_values.clear()


## Base64 needs no escapes, and JSON.stringify would search it for each kind.
static func _append_packed(bytes: PackedByteArray, key: String, columns: Dictionary) -> void:
	var before: String = ",\"%s\":{" % key
	for column: String in columns:
		bytes.append_array(("%s\"%s\":\"" % [before, column]).to_ascii_buffer())
		if len(columns[column]) > 0:
			bytes.append_array(Marshalls.raw_to_base64(columns[column]).to_ascii_buffer())
		before = "\","
	bytes.append_array("\"}".to_ascii_buffer())
