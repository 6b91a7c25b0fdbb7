
in vec3 point;
flat in int kind;
flat in vec3 liquidColour;
out vec4 pixel;

void main() {
    bool isGlass = beforeCut(point) > 0.0;
    if (kind == kWaterline) {
        pixel = vec4(0.75, 0.93, 1.0, isGlass ? 0.9 : 0.0);
    } else if (kind == kLiquid) {
        pixel = vec4(0.45 * liquidColour, 0.65);
    } else if (isGlass) {
        pixel = vec4(1.0, 1.0, 1.0, kind == kCompartment ? 0.16 : 0.6);
    } else {
        pixel = vec4(0.20, 0.20, 0.22, kind == kCompartment ? 0.35 : 0.0);
    }
}
