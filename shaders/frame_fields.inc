// The uniforms that hold for a whole frame, for GLSL and C++ alike. Lengths are in metres unless they are
// said to be in cells; colours are linear.

FIELD(mat4, viewProjection)
FIELD(vec3, viewForward)
FIELD(float, orthographicDistance)
/// The angle across one pixel; in an orthographic view, as if from `orthographicDistance`.
FIELD(float, pixelAngle)
FIELD(float, eyeHeight)

/// Grid positions count in cells from the corner of this cell, which is under the camera.
FIELD(ivec2, originCell)
FIELD(vec2, eyeInCell)
FIELD(ivec2, gridSize)
FIELD(float, cellsPerMetre)
// See PostBitsLayout.
FIELD(int, tilesInRow)
FIELD(int, solidsStart)
/// 1 if every wall borders a solid cell.
FIELD(float, tiled)

/// The distances at which the far field fades in, its mean floor, and its filtered level. See Handover.
FIELD(float, walkStart)
FIELD(float, walkEnd)
FIELD(float, meanFloorStart)
FIELD(float, meanFloorEnd)
FIELD(float, filterStart)
FIELD(float, filterEnd)
/// Set for each draw. The curtain is not faded in: it closes off what lies behind the instances.
FIELD(int, isCurtain)

// See WallProfile and WallLook.
FIELD(float, wallHeight)
FIELD(float, postHeight)
FIELD(float, facadeTop)
/// In cells.
FIELD(float, halfWall)
FIELD(float, halfPost)
FIELD(float, halfFace)
FIELD(float, wallCover)
FIELD(float, obliqueGain)
FIELD(ivec2, variantSalts)
FIELD(vec4, variantSharesLow)
FIELD(vec4, variantSharesHigh)
FIELD(vec3, wallTopColour)
FIELD(vec4, wallRim)
FIELD(float, postCover)
FIELD(vec3, postTopColour)
FIELD(vec3, postSideColour)
FIELD(vec3, wallSideColour)
FIELD(vec3, wallUpperColour)
FIELD(vec3, floorColour)
/// The floor's layer in the facades, which the block's follows, and what turns their instances.
FIELD(float, floorLayer)
FIELD(int, floorSalt)
FIELD(int, floorTurns)
FIELD(vec3, blockColour)

/// Towards the sun.
FIELD(vec3, sunDirection)
/// The cells that a ray to the sun moves for each metre that it rises. Neither is 0.
FIELD(vec2, sunStep)
FIELD(vec3, sunColour)
FIELD(vec3, skyLight)
FIELD(vec3, bounceLight)
FIELD(vec3, horizonColour)
FIELD(vec3, zenithColour)
FIELD(float, hazePerMetre)
FIELD(float, groundPerMetre)
FIELD(vec2, groundOffset)
