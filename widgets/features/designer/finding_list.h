#pragma once

#include "analysis/design/problems.h"
#include "analysis/design/suggestions.h"

#include <QAbstractListModel>

namespace sokoscope {

/// A sentence about some cells: a problem, a bomb's role, or an edit to make.
struct MapFinding {
    QString text;
    Bitboard cells;
    Severity severity = Severity::Note;
    std::optional<Suggestion> edit;

    static MapFinding of(const Suggestion& suggestion);
};

class FindingList : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// The rows that stay the same at the top keep their selection.
    void setFindings(const std::vector<MapFinding>& findings);

    const MapFinding& finding(int row) const { return m_findings[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<MapFinding> m_findings;
};

} // namespace sokoscope
