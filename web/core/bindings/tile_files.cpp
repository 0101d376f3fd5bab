// Puzzles that come from a file, from pasted text or by the name of their outline.
#include "bindings/puzzle.hpp"
#include "format/format.hpp"

namespace gridsweep::web {
namespace {

// Only a puzzle file can have letters for placed pieces, so the board is read as the end of one.
std::optional<tiling::Design> lettered_board(const Request& request, const std::string& text,
                                             const Origin& origin) {
  constexpr std::uint64_t kLinesAbove = 5;
  try {
    return tiling::Design::read(
        formatted("gridsweep puzzle 2\ngrid: {}\norient: {}\npieces: {}\nboard:\n{}", request.text("grid"),
                  request.text("orient"), request.text("pieces"), text),
        {.symbols = origin.symbols}, 1, request.limits());
  } catch (const InputError& error) {
    if (!error.reason().starts_with("found a placed piece")) return std::nullopt;
    throw InputError(
        origin.name, error.line() - kLinesAbove, error.column(),
        formatted("{}, or if the letter is no piece, set Symbols to say what it is", error.reason()));
  }
}

std::string bare_board(tiling::Board board, tiling::Tiling placed = {}) {
  return json::text(json::object("hasRules", false, "puzzle",
                                 json::Raw{fields_of({.board = std::move(board), .pieces = "#"})}, "placed",
                                 text_of(placed), "labels", std::vector<std::string>()));
}

tiling::Lattice lattice_from(const Request& request) {
  return static_cast<tiling::Lattice>(request.choice("grid", tiling::kLatticeNames));
}

std::string tile_read(const Request& request) {
  const std::string bytes = request.text("text");
  const Origin origin = request.origin(request.text("name"));
  if (!tiling::Design::is_file(bytes)) {
    if (auto lettered = lettered_board(request, bytes, origin); lettered && !lettered->placed.empty())
      return bare_board(std::move(lettered->board), std::move(lettered->placed));
    return bare_board(tiling::Board::read(bytes_of(bytes), lattice_from(request), origin, request.limits()));
  }
  const tiling::Design design = tiling::Design::read(bytes, {origin.name, origin.warn},
                                                     request.number("problem", 1, 1000), request.limits());
  return json::text(json::object("hasRules", true, "puzzle", json::Raw{fields_of(design)}, "placed",
                                 text_of(design.placed), "labels",
                                 json::array(design.labels, &tiling::Label::name)));
}

std::string tile_outline(const Request& request) {
  const std::string outline = request.text("outline");
  return bare_board(outline.find(':') == std::string::npos
                        ? tiling::Board::of_size(outline, lattice_from(request))
                        : tiling::Board::of_shape(outline, lattice_from(request)));
}

std::string tile_write(const Request& request) { return json::text(design_from(request).write()); }

}  // namespace

std::vector<Call> tile_file_calls() {
  return {{"tile.read", tile_read}, {"tile.outline", tile_outline}, {"tile.write", tile_write}};
}

}  // namespace gridsweep::web
