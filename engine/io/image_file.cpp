#include "engine/io/image_file.hpp"

#include <fmt/format.h>
#include <png.h>
#include <stb_image.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>
#include <sstream>

#include "engine/io/text.hpp"

namespace engine {
namespace {

template <class Value>
Raster<Value> decode(std::string_view bytes, int maxSide) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(std::min<std::size_t>(bytes.size(), std::numeric_limits<int>::max()));
  glm::ivec2 size{};
  if (stbi_info_from_memory(data, length, &size.x, &size.y, nullptr) == 0 || size.x == 0 || size.y == 0) {
    throw FormatError("this is not a PNG, JPEG, TGA, BMP or GIF image that can be read");
  }
  if (std::max(size.x, std::abs(size.y)) > maxSide) {
    throw FormatError(
        fmt::format("the image is {}x{} pixels; the limit is {} a side", size.x, size.y, maxSide));
  }
  errno = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
      stbi_load_from_memory(data, length, &size.x, &size.y, nullptr, sizeof(Value)), stbi_image_free);
  if (!pixels && errno == ENOMEM) throw std::bad_alloc();
  if (!pixels) throw FormatError("the image is damaged or cut short");
  Raster<Value> image(size);
  std::memcpy(static_cast<void*>(image.values.data()), pixels.get(), image.values.size() * sizeof(Value));
  return image;
}

class PngWriter {
 public:
  PngWriter(std::ostream& out, glm::ivec2 size, int bitDepth, int colourType) {
    if (info_ == nullptr) throw std::bad_alloc();
    const auto write = [](png_structp png, png_bytep bytes, std::size_t count) {
      static_cast<std::ostream*>(png_get_io_ptr(png))
          ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
    };
    png_set_write_fn(png_, &out, write, [](png_structp) {});
    png_set_IHDR(png_, info_, static_cast<png_uint_32>(size.x), static_cast<png_uint_32>(size.y), bitDepth,
                 colourType, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_compression_level(png_, 2);  // higher levels take far longer for little gain
    png_set_filter(png_, 0, PNG_FILTER_UP);
  }
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png_, &info_); }

  [[nodiscard]] png_structp png() const { return png_; }
  [[nodiscard]] png_infop info() const { return info_; }

 private:
  [[noreturn]] static void fail(png_structp /*png*/, png_const_charp message) {
    throw std::runtime_error(message);
  }

  png_structp png_ = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, nullptr);
  png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

bool looksLikeImage(std::string_view bytes) {
  const bool bitmap = bytes.starts_with("BM") && bytes.substr(0, 10).ends_with('\0');
  return bitmap || bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8\xFF") ||
         bytes.starts_with("GIF8");
}

Image decodeImage(std::string_view bytes, int maxSide) { return decode<Pixel>(bytes, maxSide); }

GreyImage decodeGreyImage(std::string_view bytes, int maxSide) { return decode<glm::u8vec2>(bytes, maxSide); }

std::string encodePng(const Image& image) {
  std::ostringstream out;
  const bool opaque = std::ranges::all_of(image.values, [](Pixel pixel) { return pixel.a == 255; });
  const PngWriter writer(out, image.size, 8, opaque ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_RGBA);
  png_write_info(writer.png(), writer.info());
  if (opaque) png_set_filler(writer.png(), 0, PNG_FILLER_AFTER);
  for (int y = 0; y < image.size.y; ++y) png_write_row(writer.png(), &image[{0, y}].r);
  png_write_end(writer.png(), nullptr);
  return std::move(out).str();
}

void writeIndexedPng(std::ostream& out, glm::ivec2 size, std::span<const Pixel> palette,
                     const std::function<void(int, std::span<std::uint8_t>)>& fillRow) {
  const PngWriter writer(out, size, 8, PNG_COLOR_TYPE_PALETTE);
  std::vector<png_color> colours;
  for (const Pixel pixel : palette) colours.push_back({pixel.r, pixel.g, pixel.b});
  png_set_PLTE(writer.png(), writer.info(), colours.data(), static_cast<int>(colours.size()));
  png_write_info(writer.png(), writer.info());
  std::vector<std::uint8_t> row(static_cast<std::size_t>(size.x));
  for (int y = 0; y < size.y; ++y) {
    fillRow(y, row);
    png_write_row(writer.png(), row.data());
  }
  png_write_end(writer.png(), nullptr);
}

}  // namespace engine
