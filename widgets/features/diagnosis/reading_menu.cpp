#include "features/diagnosis/reading_menu.h"

namespace sokoscope {

void ReadingMenu::fill(const PastedPath& pasted) {
    clear();
    const bool hasCells = pasted.reading() && pasted.reading()->form != PathForm::Letters;
    if (!hasCells) {
        PathChoices choices = pasted.choices();
        choices.style.reset();
        addChoice("style", tr("Case: best fit"), !pasted.choices().style, choices);
        for (const PathStyle style : allPathStyles) {
            choices.style = style;
            addChoice(codeOf(style), nameOf(style), pasted.choices().style == style, choices);
        }
        addSeparator();
    }
    addFrameChoices(pasted);
    addSeparator();
    QAction* pattern = addAction(tr("Pick the waypoints with a pattern"), this, &ReadingMenu::patternWanted);
    pattern->setObjectName("path.pattern");
}

void ReadingMenu::addFrameChoices(const PastedPath& pasted) {
    const PathFrame current =
        pasted.reading() ? pasted.reading()->frame : pasted.choices().frame.value_or(PathFrame{});
    const auto with = [&](auto member, auto value) {
        PathChoices choices = pasted.choices();
        PathFrame frame = current;
        frame.*member = value;
        choices.frame = frame;
        return choices;
    };
    PathChoices bestFit = pasted.choices();
    bestFit.frame = bestFit.frame ? std::nullopt : std::optional(current);
    addChoice("frame", tr("Coordinates: best fit"), !pasted.choices().frame, bestFit);
    if (!pasted.reading() || pasted.reading()->form != PathForm::Letters) {
        addChoice("swapped", tr("Swap rows and columns"), current.swapped,
                  with(&PathFrame::swapped, !current.swapped));
        addChoice("yUp", tr("Count rows from the bottom"), current.yUp, with(&PathFrame::yUp, !current.yUp));
        addSeparator();
        for (const PathOrigin origin : allPathOrigins)
            addChoice("origin" + QString::number(static_cast<int>(origin)), nameOf(origin),
                      current.origin == origin, with(&PathFrame::origin, origin));
        addSeparator();
    }
    for (const Orientation turn : allOrientations)
        addChoice(codeOf(turn), nameOf(turn), current.turn == turn, with(&PathFrame::turn, turn));
}

void ReadingMenu::addChoice(const QString& name, const QString& text, bool checked,
                            const PathChoices& choices) {
    QAction* action = addAction(text, this, [this, choices] { emit chosen(choices); });
    action->setObjectName("path." + name);
    action->setCheckable(true);
    action->setChecked(checked);
}

} // namespace sokoscope
