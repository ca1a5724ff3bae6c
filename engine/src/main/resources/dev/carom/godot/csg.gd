## A CSG node. The root of a tree with use_collision is one mesh, as in Godot's physics.
extends "level_body.gd"

var _csg: CSGShape3D
var _shape: ConcavePolygonShape3D = null


func _init(csg: CSGShape3D) -> void:
	node = csg
	_csg = csg


func layers() -> Array[int]:
	return [_csg.collision_layer, _csg.collision_mask]


func material() -> Dictionary:
	return {"friction": 1}


func list_colliders() -> Array[Collider]:
	if not _csg.use_collision or not _csg.is_root_shape() or _csg.get_meshes().is_empty():
		return []
	_shape = _csg.bake_collision_shape()
	return [Collider.new(path, _shape.get_rid(), Transform3D.IDENTITY, 0)]


## Each rebuild of the tree makes a new mesh.
func fingerprint() -> Array:
	return [space(), layers(), _scale_fingerprint(), _csg.use_collision, _csg.get_meshes()]
