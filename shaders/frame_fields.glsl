// The members of the uniform block that every shader sees. C++ includes this file too, so the order must
// need no std140 padding. Lengths are in metres unless they are said to be in cells; colours are linear.

mat4 viewProjection;
vec3 viewForward;
/// 0 in perspective.
float orthographicDistance;

/// Grid positions count in cells from the corner of this cell, which is under the camera.
ivec2 originCell;
vec2 eyeInCell;
ivec2 gridSize;
float cellsPerMetre;
float eyeHeight;
/// Where the lines of constant x, of constant z, and the solid cells start in a buffer of line bits.
ivec3 planeStarts;
float wallHeight;

float facadeTop;
float postHeight;
/// In cells.
float halfWall;
float halfPost;
ivec2 variantSalts;
float wallCover;
float obliqueGain;
vec4 variantSharesLow;
vec4 variantSharesHigh;

vec3 wallTopColour;
/// The angle across one pixel; in an orthographic view, as if from `orthographicDistance`.
float pixelAngle;
vec3 wallSideColour;
/// How much wider a shadow's edge gets for each metre from its caster.
float penumbra;
vec3 wallUpperColour;
float hazePerMetre;
vec3 floorColour;
float lampPower;
vec3 blockColour;
/// 1 if every wall borders a solid cell.
float tiled;

/// Towards the sun.
vec3 sunDirection;
/// The distances at which the far field fades in, and its filtered level.
float walkStart;
vec3 sunColour;
float walkEnd;
vec3 skyLight;
float filterStart;
vec3 bounceLight;
float filterEnd;
vec3 horizonColour;
float cloudLight;
vec3 zenithColour;
float groundPerMetre;
/// The cells that a ray to the sun moves for each metre that it rises. Neither is 0.
vec2 sunStep;
vec2 groundOffset;
