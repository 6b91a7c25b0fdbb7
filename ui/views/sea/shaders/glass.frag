// What the cutaway takes away stays as a glint, so that she is still seen whole.

in vec3 point, normal;
flat in int kind;
out vec4 pixel;

void main() {
    if (beforeCut(point) <= 0.0 || kind == kCompartment) discard;
    float grazing = 1.0 - abs(dot(normalize(normal), normalize(eye - point)));
    pixel = vec4(0.92, 0.96, 1.0, 0.05 + 0.22 * pow(grazing, 3.0));
}
