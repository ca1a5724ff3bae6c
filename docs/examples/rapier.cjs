// Streams a Rapier world to Carom. Run `npm install @dimforge/rapier3d-compat`, and then this beside `carom listen`.
const net = require("node:net");
const RAPIER = require("@dimforge/rapier3d-compat");

const xyz = (vector) => [vector.x, vector.y, vector.z];
const names = new Map(); // by a collider's handle

function entry(collider) {
  const shape = collider.shapeType() === RAPIER.ShapeType.Ball
    ? { PhysicsRadius: { value: collider.radius() } }
    : { PhysicsBox: { halfExtents: xyz(collider.halfExtents()) } };
  const tag = collider.parent().isDynamic() ? { PhysicsDynamicTag: {} } : { PhysicsStaticTag: {} };
  return { name: names.get(collider.handle), ...shape, ...tag, PhysicsBody: { mass: collider.mass() } };
}

function tickOf(world, tick) {
  const line = { tick, entities: [], poses: {}, contacts: [] };
  world.forEachCollider((collider) => {
    const [name, body, turn] = [names.get(collider.handle), collider.parent(), collider.rotation()];
    if (tick === 0) line.entities.push(entry(collider));
    if (tick === 0 || !body.isFixed()) {
      line.poses[name] = [...xyz(collider.translation()), ...xyz(turn), turn.w, ...xyz(body.linvel()), ...xyz(body.angvel())];
    }
    world.contactPairsWith(collider, (other) => {
      if (other.handle < collider.handle) return; // Each pair once.
      world.contactPair(collider, other, (manifold, flipped) => {
        if (manifold.numSolverContacts() === 0) return;
        const points = Array.from({ length: manifold.numContacts() }, (_, index) => index);
        line.contacts.push({
          a: name,
          b: names.get(other.handle),
          point: xyz(manifold.solverContactPoint(0)),
          normal: xyz(manifold.normal()).map((part) => (flipped ? part : -part)),
          depth: Math.max(...points.map((index) => -manifold.contactDist(index))),
          impulse: points.reduce((sum, index) => sum + manifold.contactImpulse(index), 0),
        });
      });
    });
  });
  return line;
}

RAPIER.init().then(() => {
  const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  const add = (name, body, shape) => names.set(world.createCollider(shape, world.createRigidBody(body)).handle, name);
  add("floor", RAPIER.RigidBodyDesc.fixed().setTranslation(0, -0.5, 0), RAPIER.ColliderDesc.cuboid(5, 0.5, 5));
  add("crate", RAPIER.RigidBodyDesc.dynamic().setTranslation(2, 2, 0), RAPIER.ColliderDesc.cuboid(0.5, 0.5, 0.5));
  add("ball", RAPIER.RigidBodyDesc.dynamic().setTranslation(0, 3, 0), RAPIER.ColliderDesc.ball(0.5));

  const carom = net.connect(Number(process.env.CAROM_PORT ?? 7461), "127.0.0.1");
  const send = (line) => carom.write(JSON.stringify(line) + "\n");
  send({ hello: { protocol: 1, engine: `Rapier ${RAPIER.version()}`, tickRate: 60 } });
  for (let tick = 0; tick <= 120; tick++) {
    send(tickOf(world, tick));
    world.step();
  }
  carom.end();
});
