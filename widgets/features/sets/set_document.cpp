#include "features/sets/set_document.h"

#include "formats/sets/set_file.h"

namespace sokoscope {

class SetDocument::Edit : public QUndoCommand {
public:
    Edit(State& state, const QString& text, State after, QString subject)
        : QUndoCommand(text), m_state(state), m_before(state), m_after(std::move(after)),
          m_subject(std::move(subject)) {}

    void undo() override { m_state = m_before; }

    void redo() override { m_state = m_after; }

    int id() const override { return m_subject.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* later) override {
        const auto* edit = static_cast<const Edit*>(later);
        if (edit->m_subject != m_subject)
            return false;
        m_after = edit->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    State& m_state;
    State m_before;
    State m_after;
    QString m_subject;
};

SetDocument::SetDocument(const ContestSet& set) : m_state(withNewIds(set)) {}

std::optional<int> SetDocument::placeOf(LevelId id) const {
    const auto place = static_cast<int>(m_state.ids.indexOf(id));
    return place < 0 ? std::nullopt : std::optional(place);
}

void SetDocument::setSetTitle(const QString& title) {
    State state = m_state;
    state.set.title = title;
    edit(tr("Change the title"), state, "title");
}

void SetDocument::setMap(int place, const MapFile& map) {
    State state = m_state;
    state.set.levels[place].map = map;
    edit(tr("Edit level %1").arg(place + 1), state, QStringLiteral("map %1").arg(place));
}

void SetDocument::setKind(int place, LevelKind kind) {
    State state = m_state;
    state.set.levels[place].kind = kind;
    edit(tr("Change the kind of level %1").arg(place + 1), state);
}

void SetDocument::setTarget(int place, int seconds) {
    State state = m_state;
    state.set.levels[place].targetSeconds = seconds;
    edit(tr("Change the target of level %1").arg(place + 1), state, QStringLiteral("target %1").arg(place));
}

void SetDocument::move(int from, int to) {
    State state = m_state;
    state.set.levels.move(from, to);
    state.ids.move(from, to);
    edit(tr("Move level %1").arg(from + 1), state);
}

void SetDocument::remove(int place) {
    State state = m_state;
    state.set.levels.remove(place);
    state.ids.remove(place);
    edit(tr("Remove level %1").arg(place + 1), state);
}

void SetDocument::put(const QString& text, const QList<std::pair<int, Level>>& levels) {
    State state = m_state;
    for (const auto& [place, level] : levels) {
        if (place < levelCount()) {
            state.set.levels[place] = level;
            state.ids[place] = ++m_lastId;
        } else {
            state.set.levels << level;
            state.ids << ++m_lastId;
        }
    }
    edit(text, state);
}

QByteArray SetDocument::contents() const {
    return setText(set()).toUtf8();
}

std::optional<QString> SetDocument::replaceContents(const QByteArray& bytes) {
    const Expected<ContestSet> read = readSet(bytes);
    if (!read)
        return read.error();
    if (*read != set())
        edit(tr("Reload"), withNewIds(*read));
    setFileProtected(false);
    return std::nullopt;
}

QString SetDocument::fileFilter() const {
    return tr("Contest sets (*.sokoset)");
}

void SetDocument::edit(const QString& text, const State& state, const QString& subject) {
    if (state != m_state)
        undoStack().push(new Edit(m_state, text, state, subject));
}

SetDocument::State SetDocument::withNewIds(const ContestSet& set) {
    State state{set};
    while (state.ids.size() < set.levels.size())
        state.ids << ++m_lastId;
    return state;
}

} // namespace sokoscope
