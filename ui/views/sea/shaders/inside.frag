// The far walls of the hull, the compartments and the upperworks, which the cutaway lays open.

in vec3 point, normal, localNormal;
flat in int kind;
out vec4 pixel;

void main() {
    float edge = beforeCut(point);
    vec3 facing = -normalize(normal);
    float light = 0.74 + 0.20 * dot(facing, sun) + 0.06 * facing.z + 0.30 * edge / hullSize.y;
    float rim = step(-3.0 * pixelRatio * fwidth(edge), edge);
    vec3 colour = mix(light * vec3(1.0, 0.96, 0.88), vec3(0.13, 0.16, 0.20), rim);
    bool standsOnDeck = kind != kHull && kind != kCompartment && localNormal.z < -0.9;
    if (edge > 0.0 || standsOnDeck) discard;
    pixel = vec4(colour, 1.0);
}
