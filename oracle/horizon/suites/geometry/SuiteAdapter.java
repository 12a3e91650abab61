package horizon.suites.geometry;

import horizon.bridge.Adapter;
import horizon.bridge.Operation;
import java.util.HashMap;
import java.util.Map;

/** The game's side of the {@code geometry} suite. */
public final class SuiteAdapter implements Adapter {
    @Override
    public Map<String, Operation> operations() {
        Map<String, Operation> all = new HashMap<>();
        all.put("sine_table", Vectors::sincos);
        all.put("sincos", Vectors::sincos);
        all.put("scalars", Vectors::scalars);
        all.put("vec3", Vectors::vec3);
        all.put("vec3_pair", Vectors::vec3Pair);
        all.put("vec3_axis", Vectors::vec3Axis);
        all.put("vec3_rotate", Vectors::vec3Rotate);
        all.put("look", Vectors::look);
        all.put("block_pos", Vectors::blockPos);
        all.put("aabb_pair", Vectors::aabbPair);
        all.put("aabb_vector", Vectors::aabbVector);
        all.put("aabb_next_deflated", Vectors::aabbNextDeflated);
        all.put("aabb_clip", Vectors::aabbClip);
        all.put("aabb_swept", Vectors::aabbSwept);
        all.put("shape_box", ShapeQueries::shapeBox);
        all.put("shape_build", ShapeQueries::shapeBuild);
        all.put("shape_join", ShapeQueries::shapeJoin);
        all.put("shape_collide", ShapeQueries::shapeCollide);
        all.put("shape_clip", ShapeQueries::shapeClip);
        all.put("shape_point", ShapeQueries::shapePoint);
        all.put("floor_height", ShapeQueries::floorHeight);
        all.put("symmetry", Surfaces::symmetry);
        all.put("shape_rotate", Surfaces::shapeRotate);
        all.put("shape_edges", Surfaces::shapeEdges);
        all.put("shape_occludes", Surfaces::shapeOccludes);
        all.put("shape_movement", Motion::shapeMovement);
        all.put("step_heights", Motion::stepHeights);
        all.put("step_up", Motion::stepUp);
        all.put("corners", Motion::corners);
        all.put("box_blocks", Motion::boxBlocks);
        all.put("traverse", Motion::traverse);
        all.put("sweep", Motion::sweep);
        return all;
    }
}
