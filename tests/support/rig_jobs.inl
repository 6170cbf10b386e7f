// The jobs that tests run on `test::rig`. Each back end defines the three macros and includes this list. A job that is
// missing here shows as an undefined `Rig::run` or `Rig::launch`. Each costs nvcc about half a minute.

DECANT_RIG_RUN(test::DecodingJob)
DECANT_RIG_RUN(test::ScriptJob)
DECANT_RIG_RUN(test::StandardChainJob)
DECANT_RIG_RUN(test::ResidualJob)
DECANT_RIG_RUN(decant::detail::SampleJob<>)
DECANT_RIG_RUN(decant::detail::DraftJob<>)
DECANT_RIG_RUN(decant::detail::VerifyJob<>)
DECANT_RIG_RUN(decant::detail::beam::OfferJob<decant::Chain<>>)
DECANT_RIG_LAUNCH(decant::detail::AssignJob<>)
DECANT_RIG_LAUNCH(decant::detail::CheckMapJob)
DECANT_RIG_LAUNCH(decant::detail::NewsJob)
DECANT_RIG_LAUNCH(decant::detail::UpdateIndexJob)
DECANT_RIG_STEP(decant::Chain<>)
DECANT_RIG_LAUNCH(decant::detail::VerdictJob<>)
DECANT_RIG_LAUNCH(decant::detail::CommitJob<>)
DECANT_RIG_LAUNCH(decant::detail::beam::MergeJob)
