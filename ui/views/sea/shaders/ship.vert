
// Steps towards the eye, by which a pass wins over a surface that it coincides with.
uniform float lift;
in vec3 vertexPosition, vertexNormal, vertexDetail;
out vec3 point, normal, local, localNormal;
flat out int kind;
flat out vec2 heights;
flat out vec3 liquidColour;

void main() {
    local = vertexPosition;
    localNormal = vertexNormal;
    point = (shipToSea * vec4(local, 1.0)).xyz;
    normal = mat3(shipToSea) * vertexNormal;
    kind = int(vertexDetail.x + 0.5);
    heights = vertexDetail.yz;
    liquidColour = vec3((ivec3(int(vertexDetail.y)) >> ivec3(16, 8, 0)) & 255) / 255.0;

    vec3 seen = lens == kMirrorLens ? vec3(point.xy, -point.z) : point;
    seen += 0.0012 * lift * hullSize.x * normalize(eye - seen);
    gl_Position = (lens == kSunLens ? seaToSun : seaToEye) * vec4(seen, 1.0);
}
