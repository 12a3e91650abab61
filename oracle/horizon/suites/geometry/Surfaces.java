package horizon.suites.geometry;

import static horizon.values.Layout.putShape;
import static horizon.values.Recipes.shape;
import static horizon.values.Values.DIRECTIONS;
import static horizon.values.Values.direction;
import static horizon.values.Values.vector;
import static horizon.values.Values.word;

import com.mojang.math.OctahedralGroup;
import horizon.bridge.In;
import horizon.bridge.Out;
import net.minecraft.core.Direction;
import net.minecraft.world.phys.shapes.Shapes;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Rotations, edges and occlusion. */
final class Surfaces {
    private static final OctahedralGroup[] SYMMETRIES = OctahedralGroup.values();

    private Surfaces() {}

    static void symmetry(In in, Out out) {
        OctahedralGroup a = SYMMETRIES[in.unsignedByte()];
        out.line("compose").word(word(a.compose(SYMMETRIES[in.unsignedByte()])));
        out.line("inverse").word(word(a.inverse()));
        out.line("directions");
        for (Direction side : DIRECTIONS) {
            out.word(word(a.rotate(side)));
        }
    }

    static void shapeRotate(In in, Out out) throws Throwable {
        putShape(out, Shapes.rotate(shape(in), SYMMETRIES[in.unsignedByte()], vector(in)));
    }

    static void shapeEdges(In in, Out out) throws Throwable {
        int[] count = {0};
        shape(in).forAllEdges((x0, y0, z0, x1, y1, z1) -> {
            out.line("edge").real(x0).real(y0).real(z0).real(x1).real(y1).real(z1);
            count[0]++;
        });
        out.line("edges").integer(count[0]);
    }

    static void shapeOccludes(In in, Out out) throws Throwable {
        VoxelShape a = shape(in);
        VoxelShape b = shape(in);
        Direction side = direction(in);
        out.line("block").flag(Shapes.blockOccludes(a, b, side));
        out.line("merged").flag(Shapes.mergedFaceOccludes(a, b, side));
        out.line("faces")
            .flag(Shapes.faceShapeOccludes(a.getFaceShape(side), b.getFaceShape(side.getOpposite())));
    }
}
