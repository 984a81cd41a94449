import { Job } from './job.ts'
import { say } from './model.ts'

/** A job on a visitor's new issue, number 70. Issue 3 is about the same fault. */
export async function onIssue(fields = {}) {
  const job = await Job.start()
  const { github } = job
  github.labels = [
    { name: 'bug', description: 'Something is broken' },
    { name: 'area/export', description: null },
    { name: 'question', description: 'How do I…' },
    { name: 'approved', description: 'Runs with secrets' },
  ]
  const issue = { number: 70, title: 'Export crashes', body: 'On an empty list.', updated_at: github.now(), ...fields }
  github.issues.push({ number: 3, title: 'Export fails with no rows', body: 'A TypeError.' }, issue)
  return { job: job.on('issues', { action: 'opened', issue }), issue }
}

export const triaged = (fields) => say(JSON.stringify({ labels: [], duplicate_of: null, reply: '', ...fields }))
