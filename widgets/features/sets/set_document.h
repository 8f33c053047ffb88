#pragma once

#include "document/document.h"
#include "formats/sets/contest_set.h"

namespace sokoscope {

/// A contest set with its undo stack. Places count from 0.
class SetDocument : public Document {
    Q_OBJECT

public:
    /// It stays with a level while that is moved or edited, and is not saved.
    using LevelId = int;

    explicit SetDocument(const ContestSet& set);

    const ContestSet& set() const { return m_state.set; }

    const Level& level(int place) const { return set().levels[place]; }

    int levelCount() const { return static_cast<int>(set().levels.size()); }

    LevelId idAt(int place) const { return m_state.ids[place]; }

    /// Empty if the level has been removed or replaced.
    std::optional<int> placeOf(LevelId id) const;

    // Each is one undo step. Changes of one value, one after another, are one step together.
    void setSetTitle(const QString& title);
    void setMap(int place, const MapFile& map);
    void setKind(int place, LevelKind kind);
    void setTarget(int place, int seconds);
    void move(int from, int to);
    void remove(int place);

    /// Each level replaces the one at its place, or is added if the set ends before that.
    void put(const QString& text, const QList<std::pair<int, Level>>& levels);

    QByteArray contents() const override;
    std::optional<QString> replaceContents(const QByteArray& bytes) override;
    QString fileFilter() const override;

private:
    class Edit;

    struct State {
        ContestSet set;
        QList<LevelId> ids;

        bool operator==(const State&) const = default;
    };

    /// Edits of the same `subject` merge, unless that is empty.
    void edit(const QString& text, const State& state, const QString& subject = {});
    State withNewIds(const ContestSet& set);

    LevelId m_lastId = 0;
    State m_state;
};

} // namespace sokoscope
