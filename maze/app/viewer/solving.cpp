#include "maze/app/viewer/solving.hpp"

namespace maze {

void Solving::ask(const Question& question) {
  if (question.maze != asked_.maze || !question.path) {
    path_.reset();
    lines_.reset();
  }
  // Moving only the goal leaves the distances as they were.
  if (heat_ && (!question.heat || question.maze->start != asked_.maze->start ||
                question.maze->grid != asked_.maze->grid))
    heat_.reset();
  asked_ = question;
  const Question open{question.maze, question.path && !path_, question.heat && !heat_};
  job_.cancel();
  if (!open.path && !open.heat) return;
  job_.start([open](const Progress& progress) {
    Answer answer;
    if (std::optional<Path> path = open.path ? solve(*open.maze, progress) : std::nullopt) {
      answer.lines = std::make_shared<Grid>(path->asLines(open.maze->grid.size()));
      answer.path = std::make_shared<Path>(std::move(*path));
    }
    if (open.heat) answer.heat = heatMap(*open.maze, progress);
    return answer;
  });
}

bool Solving::update(const Question& question) {
  bool changed = question != asked_;
  if (changed) ask(question);
  if (const std::optional<Answer> answer = job_.poll(patienceFor(job_))) {
    if (answer->heat) heat_.emplace(*answer->heat);
    if (answer->path) {
      lines_.emplace(answer->lines);
      path_ = answer->path;
    }
    changed = true;
  }
  if (!lines_ || lines_->complete()) return changed;
  lines_->upload(kUploadBudget);
  return true;
}

void Solving::addTo(GpuScene& scene) const {
  if (lines_ && lines_->complete()) scene.path = &*lines_;
  if (heat_) scene.paint = &*heat_;
}

}  // namespace maze
