## Turns Godot's values into what JSON.stringify writes as valid JSON, which it does not for NaN or control characters.
extends RefCounted

static var _controls: RegEx = RegEx.create_from_string("[\\x01-\\x08\\x0B\\x0E-\\x1F]")


static func text(value: String) -> String:
	return _controls.sub(value, " ", true)


## Rounds off the noise of a 32-bit float, and brings the number into a range that Carom takes.
static func number(value: float, low: float, high: float) -> float:
	return clampf(0.0 if is_nan(value) else snappedf(value, 1e-6), low, high)


static func vector(value: Vector3, limit: float = 1e7) -> Array[float]:
	return [number(value.x, -limit, limit), number(value.y, -limit, limit), number(value.z, -limit, limit)]


static func rotation(basis: Basis) -> Array[float]:
	var turn: Quaternion = quaternion(basis)
	return [turn.x, turn.y, turn.z, turn.w]


## Returns a basis' rotation, without the error that Godot prints for one that is flat or not finite.
static func quaternion(basis: Basis) -> Quaternion:
	var volume: float = absf(basis.determinant())
	return basis.get_rotation_quaternion() if volume > 1e-18 and volume < INF else Quaternion.IDENTITY


## Returns a LocalTransform component.
static func pose(transform: Transform3D) -> Dictionary:
	return {"position": vector(transform.origin), "rotation": rotation(transform.basis)}


## Converts what a script passed: a text, a number, a vector, a basis, or a dictionary of those.
static func plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_STRING:
			return text(value)
		TYPE_FLOAT:
			return number(value, 0, 1e6)
		TYPE_VECTOR3:
			return vector(value)
		TYPE_BASIS:
			return rotation(value)
		TYPE_DICTIONARY:
			var fields: Dictionary = {}
			for key: String in value:
				fields[key] = plain(value[key])
			return fields
	return value
