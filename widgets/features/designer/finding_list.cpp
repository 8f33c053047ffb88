#include "features/designer/finding_list.h"

#include "text/design/fairness_text.h"
#include "text/design/problem_text.h"

#include <algorithm>

namespace sokoscope {

MapFinding MapFinding::of(const Suggestion& suggestion) {
    return {describe(suggestion), suggestion.cells(), Severity::Note, suggestion};
}

void FindingList::setFindings(const std::vector<MapFinding>& findings) {
    const auto same = [](const MapFinding& a, const MapFinding& b) {
        return a.text == b.text && a.cells == b.cells && a.severity == b.severity;
    };
    const auto firstChange =
        std::mismatch(m_findings.begin(), m_findings.end(), findings.begin(), findings.end(), same);
    const int kept = static_cast<int>(firstChange.first - m_findings.begin());
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_findings.resize(kept);
        endRemoveRows();
    }
    if (kept < std::ssize(findings)) {
        beginInsertRows({}, kept, static_cast<int>(findings.size()) - 1);
        m_findings = findings;
        endInsertRows();
    }
}

int FindingList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
}

QVariant FindingList::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const MapFinding& found = finding(index.row());
    if (role == Qt::DisplayRole)
        return found.text;
    if (role == Qt::ToolTipRole && found.edit)
        return tr("Double-click or press Enter to make this edit.");
    if (role == Qt::AccessibleDescriptionRole)
        return nameOf(found.severity);
    return {};
}

} // namespace sokoscope
