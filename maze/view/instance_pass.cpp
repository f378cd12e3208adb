#include "maze/view/passes.hpp"

namespace maze {

void drawInstances(Frame& frame, const engine::DrawList& list, Opacity opacity, DebugColour colour) {
  const Quality quality = frame.look.quality;
  const auto choose = [&](const engine::Batch& batch, const engine::Material& material,
                          engine::Shading shading) -> engine::Program* {
    const bool cutout = material.alphaMode == engine::AlphaMode::Cutout;
    const bool blended = material.alphaMode == engine::AlphaMode::Blend;
    if (blended != (opacity == Opacity::Blended)) return nullptr;
    // Holes are part of the shape, so even plain shading reads a texture for them.
    const bool textured = material.texture && (quality != Quality::Plain || cutout || blended);
    // Low quality saves a texture read: the painted colours of a LOD hint at its relief already.
    engine::Program& program = frame.use(
        "mesh.vert", "mesh.frag",
        when(batch.mesh == frame.kit().floor, Switch::Floor) | when(textured, Switch::Textured) |
            when(material.normalMap && !material.bakedNormals && quality == Quality::High,
                 Switch::NormalMap) |
            when(material.bakedNormals && quality != Quality::Low, Switch::BakedNormals) |
            when(shading == engine::Shading::Faceted, Switch::Faceted) | when(cutout, Switch::Cutout) |
            when(blended, Switch::Blended) | when(material.drawsBacks(), Switch::DoubleSided));
    if (colour != DebugColour::Off)
      program.set("hue", colour == DebugColour::Lod ? 0.17F * static_cast<float>(batch.lod) : -1.0F);
    return &program;
  };
  frame.scene.kit.meshes.draw(list, choose, frame.filter, frame.counts);
}

}  // namespace maze
