#include "features/duel/finding_tab.h"

#include "document/kept_plans.h"
#include "document/pasted_path.h"
#include "shell/documents.h"

namespace sokoscope {

Tab* openFinding(Documents& documents, const DuelFinding& finding, const DuelOptions& options,
                 const QString& name, bool unshrunk) {
    if (!finding.map) {
        const Expected<Tab*> tab = documents.openBytes(finding.puzzleFile, name);
        return tab ? *tab : nullptr;
    }
    const bool isOriginal = unshrunk && finding.original;
    MapTab* tab = documents.openMap(isOriginal ? *finding.original : *finding.map, name);
    MapSession& session = tab->session();
    // So that the header's figures are those of the duel.
    session.solver().setOptions({.effort = options.effort,
                                 .ranking = options.ranking,
                                 .scanChoice = options.scan ? ScanChoice::Always : ScanChoice::Never});
    if (finding.kind == FindingKind::Worse) {
        session.part<KeptPlans>().showAll();
        return tab;
    }
    auto& pasted = session.part<PastedPath>();
    pasted.receive(answerOf(finding, options, isOriginal), options);
    pasted.show();
    emit pasted.findingsWanted();
    return tab;
}

} // namespace sokoscope
