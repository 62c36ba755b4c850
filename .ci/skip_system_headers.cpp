// A plugin for clang-tidy. Without it, most of the time goes to instantiating and searching the standard library,
// Catch2 and Eigen, in which nothing is reported.
#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

bool is_in_system_header(const clang::Decl& declaration) {
    return declaration.getASTContext().getSourceManager().isInSystemHeader(declaration.getLocation());
}

class OwnCodeOnly : public clang::ASTConsumer {
    /// clang does not ask about a function that is constexpr or has a deduced type, since it needs those bodies.
    bool shouldSkipFunctionBody(clang::Decl* function) override { return is_in_system_header(*function); }

    void HandleTranslationUnit(clang::ASTContext& context) override {
        std::vector<clang::Decl*> own;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->decls()) {
            if (!is_in_system_header(*declaration)) own.push_back(declaration);
        }
        context.setTraversalScope(own);
    }
};

class Action : public clang::PluginASTAction {
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        compiler.getFrontendOpts().SkipFunctionBodies = true;
        return std::make_unique<OwnCodeOnly>();
    }

    bool ParseArgs(const clang::CompilerInstance& /*compiler*/, const std::vector<std::string>& /*words*/) override {
        return true;
    }

    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<Action> registration("skip-system-headers", "reads only the project's code");

}  // namespace
