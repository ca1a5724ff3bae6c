## Level geometry whose node keeps its server bodies to itself, so that all is read from the node.
extends "body.gd"


func exists() -> bool:
	return true


func space() -> RID:
	return node.get_world_3d().space


func transform() -> Transform3D:
	return node.global_transform


func read_kind() -> Kind:
	return Kind.KINEMATIC if is_animated else Kind.STATIC
