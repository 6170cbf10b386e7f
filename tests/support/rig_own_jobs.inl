// Like `rig_jobs.inl`, for the jobs that run a user's policies within requests.

DECANT_RIG_RUN(decant::detail::SampleJob<test::EditAndCut>)
DECANT_RIG_RUN(decant::detail::DraftJob<test::EditAndCut>)
DECANT_RIG_RUN(decant::detail::VerifyJob<test::EditAndCut>)
DECANT_RIG_LAUNCH(decant::detail::AssignJob<test::EditAndCut>)
DECANT_RIG_LAUNCH(decant::detail::AppendJob<test::EditAndCut>)
DECANT_RIG_STEP(test::EditAndCut)
DECANT_RIG_LAUNCH(decant::detail::VerdictJob<test::EditAndCut>)
DECANT_RIG_LAUNCH(decant::detail::CommitJob<test::EditAndCut>)
DECANT_RIG_RUN(decant::detail::beam::OfferJob<decant::Chain<test::HashBan>>)
DECANT_RIG_RUN(decant::detail::SampleJob<decant::Chain<example::WhisperTimestamps, test::TakeNth>>)
DECANT_RIG_LAUNCH(decant::detail::AssignJob<decant::Chain<example::WhisperTimestamps, test::TakeNth>>)
DECANT_RIG_STEP(decant::Chain<example::WhisperTimestamps, test::TakeNth>)
