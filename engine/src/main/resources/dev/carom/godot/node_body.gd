## A body or an area that is a node.
extends "body.gd"

static var _default_name: RegEx = RegEx.create_from_string("^Collision(Shape|Polygon)(3D)?[0-9]*$")

var object: CollisionObject3D
var area: Area3D
var character: CharacterBody3D


func _init(its_node: CollisionObject3D) -> void:
	node = its_node
	object = its_node
	area = its_node as Area3D
	character = its_node as CharacterBody3D
	rid = its_node.get_rid()


func exists() -> bool:
	return true


func space() -> RID:
	return PhysicsServer3D.area_get_space(rid) if area != null else super()


## The server has a kinematic body's move only after the next step, and the node a dynamic body's only if it is awake.
func transform() -> Transform3D:
	return super() if kind == Kind.DYNAMIC else node.global_transform


func read_kind() -> Kind:
	if area == null:
		return super()
	return Kind.KINEMATIC if is_animated else Kind.STATIC


func layers() -> Array[int]:
	if area == null:
		return super()
	return [area.collision_layer, area.collision_mask]


func material() -> Dictionary:
	return {"trigger": true} if area != null else super()


## A collider is named by its shape's path. A lone shape with its default name takes the body's path.
func list_colliders() -> Array[Collider]:
	var found: Array[Collider] = []
	var owners: PackedInt32Array = object.get_shape_owners()
	for owner_id: int in owners:
		if object.is_shape_owner_disabled(owner_id):
			continue
		var shape_node: Node3D = object.shape_owner_get_owner(owner_id) as Node3D
		var is_plain: bool = shape_node == null or (owners.size() == 1 and _default_name.search(shape_node.name) != null)
		for number: int in object.shape_owner_get_shape_count(owner_id):
			var shape: Shape3D = object.shape_owner_get_shape(owner_id, number)
			if not shape.changed.is_connected(mark_dirty):
				shape.changed.connect(mark_dirty)
			var collider: Collider = Collider.new(
					path if is_plain else child_path(shape_node.name),
					shape.get_rid(),
					object.shape_owner_get_transform(owner_id),
					object.shape_owner_get_shape_index(owner_id, number))
			collider.node = shape_node
			found.append(collider)
	return found


func fingerprint() -> Array:
	var values: Array = _body_fingerprint() if area == null else [space(), area.collision_layer, area.collision_mask]
	values.append(_scale_fingerprint())
	for owner_id: int in object.get_shape_owners():
		if not object.is_shape_owner_disabled(owner_id) and object.shape_owner_get_shape_count(owner_id) > 0:
			values.append(object.shape_owner_get_shape(owner_id, 0))
			values.append(object.shape_owner_get_transform(owner_id))
	return values
