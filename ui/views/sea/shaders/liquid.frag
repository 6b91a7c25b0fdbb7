
uniform float opacity;
in vec3 normal;
flat in vec3 liquidColour;
out vec4 pixel;

void main() {
    vec3 facing = normalize(normal);
    vec3 colour = liquidColour * (0.86 + 0.22 * dot(facing, sun));
    pixel = vec4(mix(colour, vec3(1.0), 0.35 * step(0.9995, facing.z)), opacity);
}
