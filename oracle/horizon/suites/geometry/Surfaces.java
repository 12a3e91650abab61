package horizon.suites.geometry;

import static horizon.values.Layout.putShape;
import static horizon.values.Values.DIRECTIONS;
import static horizon.values.Values.word;

import com.mojang.math.OctahedralGroup;
import horizon.bridge.Out;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Rotations, edges and occlusion. */
final class Surfaces {
    private Surfaces() {}

    static void symmetry(Out out, OctahedralGroup a, OctahedralGroup b) {
        out.line("compose").word(word(a.compose(b)));
        out.line("inverse").word(word(a.inverse()));
        out.line("directions");
        for (Direction side : DIRECTIONS) {
            out.word(word(a.rotate(side)));
        }
    }

    static void shapeRotate(
            Out out, VoxelShape shape, OctahedralGroup symmetry, Vec3 about) throws Throwable {
        putShape(out, Shapes.rotate(shape, symmetry, about));
    }

    static void shapeEdges(Out out, VoxelShape shape) {
        int[] count = {0};
        shape.forAllEdges((x0, y0, z0, x1, y1, z1) -> {
            out.line("edge").real(x0).real(y0).real(z0).real(x1).real(y1).real(z1);
            count[0]++;
        });
        out.line("edges").integer(count[0]);
    }

    static void shapeOccludes(Out out, VoxelShape a, VoxelShape b, Direction side) {
        out.line("block").flag(Shapes.blockOccludes(a, b, side));
        out.line("merged").flag(Shapes.mergedFaceOccludes(a, b, side));
        out.line("faces")
            .flag(Shapes.faceShapeOccludes(a.getFaceShape(side), b.getFaceShape(side.getOpposite())));
    }
}
